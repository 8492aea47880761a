<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-lse-project">
    <comment>LSE Studio project</comment>
    <comment xml:lang="zh_CN">LSE Studio 项目</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="lse-studio"/>
    <glob pattern="*.lse"/>
  </mime-type>
</mime-info>

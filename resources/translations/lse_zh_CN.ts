<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="zh_CN">
<!-- Model-written. packaging/translations.py keeps the list of texts. -->
<context>
<name>LSE</name>
<message>
<source>&amp;Edit</source>
<translation>编辑(&amp;E)</translation>
</message>
<message>
<source>&amp;File</source>
<translation>文件(&amp;F)</translation>
</message>
<message>
<source>&amp;Help</source>
<translation>帮助(&amp;H)</translation>
</message>
<message>
<source>&amp;Model</source>
<translation>模型(&amp;M)</translation>
</message>
<message>
<source>&amp;Together</source>
<translation>协作(&amp;T)</translation>
</message>
<message>
<source>&amp;View</source>
<translation>视图(&amp;V)</translation>
</message>
<message>
<source>(empty)</source>
<translation>（空）</translation>
</message>
<message>
<source>(none)</source>
<translation>（无）</translation>
</message>
<message>
<source>--scale is the best possible rating, such as 5 or 10, or 1 for 0/1.</source>
<translation>--scale 是评分的满分，例如 5 或 10；0/1 评分请填 1。</translation>
</message>
<message>
<source>0 to 1, or percent</source>
<translation>0 到 1，或百分比</translation>
</message>
<message>
<source>1 review</source>
<translation>1 条评论</translation>
</message>
<message>
<source>A PDF in Chinese needs a Chinese font. Install one, or save the report as HTML.</source>
<translation>生成中文 PDF 需要中文字体。请先安装字体，或将报告保存为 HTML。</translation>
</message>
<message>
<source>A cell that is formatted as a date or a time holds too large a number.</source>
<translation>某个日期或时间格式的单元格中数值过大。</translation>
</message>
<message>
<source>A complaint cannot be merged with praise. Choose two themes of the same side.</source>
<translation>差评和好评不能合并。请选择同一类的两个主题。</translation>
</message>
<message>
<source>A grey cell has fewer than {count} reviews, and is not judged.</source>
<translation>灰色格子的评论少于 {count} 条，不作判断。</translation>
</message>
<message>
<source>A group or period stands out only if the difference is large enough to matter and unlikely to be chance, allowing for the number of comparisons (a false discovery rate of {rate}).</source>
<translation>分组或时段须同时满足两个条件，才称为明显偏高或偏低：差距有实际意义，且经多重比较校正后仍然显著（错误发现率 {rate}）。</translation>
</message>
<message>
<source>A hollow point has fewer than {count} reviews, and is not judged.</source>
<translation>空心点的评论少于 {count} 条，不作判断。</translation>
</message>
<message>
<source>A line for each group. It skips the periods in which the group has very few reviews.</source>
<translation>每个分组一条曲线，评论过少的时段不绘出。</translation>
</message>
<message>
<source>A list of {count}. Enter adds them all.</source>
<translation>共 {count} 个词，按 Enter 全部添加。</translation>
</message>
<message>
<source>A longer phrase in which a term does not count: “service”, but not “service charge”.</source>
<translation>特征词出现在这个较长的短语里时不算，例如要“服务”，不要“服务费”。</translation>
</message>
<message>
<source>A loss weight must be 0 or more.</source>
<translation>损失权重不能小于 0。</translation>
</message>
<message>
<source>A model labelled each sentence with its aspects and its sentiment, and the analyst's corrections were laid over that. Some labels will be wrong. Every count is a number of reviews.</source>
<translation>各句的方面和情感由模型标注，人工更正过的以更正为准，标注难免有误。某方面的差评，指评论中至少有一句对该方面不满，与星级无关；好评同理。所有数量均按评论条数计。</translation>
</message>
<message>
<source>A note that you typed could not be saved in {file}.</source>
<translation>你输入的一条备注未能保存到 {file}。</translation>
</message>
<message>
<source>A project holds at most {limit} aspects. Merge or remove some.</source>
<translation>一个项目最多有 {limit} 个方面。请合并或删除一些。</translation>
</message>
<message>
<source>A review</source>
<translation>一条评论</translation>
</message>
<message>
<source>A row for each</source>
<translation>每行对应一个</translation>
</message>
<message>
<source>A rule needs at least one word.</source>
<translation>规则至少要有一个词。</translation>
</message>
<message>
<source>A sample has 1 to {most} sentences.</source>
<translation>样本的句子数应在 1 到 {most} 之间。</translation>
</message>
<message>
<source>A sample holds no model.</source>
<translation>样本中不含模型。</translation>
</message>
<message>
<source>A search…</source>
<translation>搜索词…</translation>
</message>
<message>
<source>A sentence counts if it meets any line. a + b needs both words, a/b either one, and -c rules a word out. “not load” is “load” after any negation.</source>
<translation>句子满足任意一行即计入。“甲 + 乙”须两词都有，“甲/乙”有其一即可，“ -丙”表示排除。“不 制冷”指任何否定词之后的“制冷”。</translation>
</message>
<message>
<source>A sentence of a theme.</source>
<translation>属于某个主题的一个句子。</translation>
</message>
<message>
<source>A sheet of {file} reaches column {column} and row {row:,}. Delete stray cells, or save it as CSV.</source>
<translation>{file} 的某个工作表延伸到了 {column} 列、第 {row:,} 行。请删除零散的单元格，或另存为 CSV。</translation>
</message>
<message>
<source>A small project, to open in LSE Studio</source>
<translation>小项目，用 LSE Studio 打开</translation>
</message>
<message>
<source>A specific complaint or praise, with its count.</source>
<translation>一项具体的差评或好评，及其数量。</translation>
</message>
<message>
<source>A spreadsheet's error, {value}, stands in place of its text.</source>
<translation>文本的位置上是表格的错误值 {value}。</translation>
</message>
<message>
<source>A theme is a rule: words that occur together in a sentence that complains, or praises. Its count is of every review that meets the rule, and its share is of the reviews with text. It is called rising only if the rise is unlikely to be chance, allowing for all the themes and weeks that were tried.</source>
<translation>主题按关键词规则识别：差评句或好评句中同时出现指定的词，即计入该主题。占比以有文字的评论为基数。“明显增多”已通过显著性检验，并对所检验的全部主题和时段作了多重比较校正。</translation>
</message>
<message>
<source>A theme needs a name of at most {limit} characters.</source>
<translation>主题需要名称，且不超过 {limit} 个字符。</translation>
</message>
<message>
<source>A word is missing in “{text}”. Put one on each side of + and /, and after -.</source>
<translation>“{text}”中缺少词语。+ 和 / 的两边以及 - 的后面都要有词。</translation>
</message>
<message>
<source>A workbook holds at most {limit} columns. Export to CSV instead.</source>
<translation>工作簿最多有 {limit} 列。请改为导出 CSV。</translation>
</message>
<message>
<source>About LSE Studio</source>
<translation>关于 LSE Studio</translation>
</message>
<message>
<source>About the run</source>
<translation>训练详情</translation>
</message>
<message>
<source>About {count} sentences, from a sample. Counting them all…</source>
<translation>按抽样估计约 {count} 个句子，正在精确统计…</translation>
</message>
<message>
<source>Accept</source>
<translation>采纳</translation>
</message>
<message>
<source>Accuracy check</source>
<translation>准确率抽检</translation>
</message>
<message>
<source>Add</source>
<translation>添加</translation>
</message>
<message>
<source>Add a note on this review</source>
<translation>为这条评论添加备注</translation>
</message>
<message>
<source>Add a theme</source>
<translation>添加主题</translation>
</message>
<message>
<source>Add an aspect</source>
<translation>添加方面</translation>
</message>
<message>
<source>Add as a sentiment word</source>
<translation>添加为情感词</translation>
</message>
<message>
<source>Add as a term of</source>
<translation>添加为特征词</translation>
</message>
<message>
<source>Add aspects</source>
<translation>添加方面</translation>
</message>
<message>
<source>Add exclusions</source>
<translation>添加排除短语</translation>
</message>
<message>
<source>Add my name…</source>
<translation>填写姓名…</translation>
</message>
<message>
<source>Add or remove an aspect; A finds any of them</source>
<translation>添加或移除方面；A 可查找任一方面</translation>
</message>
<message>
<source>Add sentiment words</source>
<translation>添加情感词</translation>
</message>
<message>
<source>Add terms</source>
<translation>添加特征词</translation>
</message>
<message>
<source>Add the selection as a term or sentiment word; search for it</source>
<translation>把选中的文字添加为特征词或情感词；搜索它</translation>
</message>
<message>
<source>Add these aspects to yours, or replace yours? Aspects of the same name keep their corrections.

{names}</source>
<translation>要把这些方面加到现有方面中，还是替换现有方面？同名方面的更正会保留。

{names}</translation>
</message>
<message>
<source>Add to</source>
<translation>添加到</translation>
</message>
<message>
<source>Add to mine</source>
<translation>加到现有方面</translation>
</message>
<message>
<source>Add two or three words that reviewers use for this aspect.</source>
<translation>添加两三个顾客谈到这个方面时常用的词。</translation>
</message>
<message>
<source>Added the aspect “{name}”, with {count} terms. Train to apply it.</source>
<translation>已添加方面“{name}”，含 {count} 个特征词。训练后生效。</translation>
</message>
<message>
<source>Added “{name}”. More terms are suggested for it under Signature terms.</source>
<translation>已添加“{name}”。可在“特征词”中查看为它推荐的词。</translation>
</message>
<message>
<source>After ◆, above 0 speaks for deciding the verdict.</source>
<translation>◆ 之后，大于 0 表示更能决定总体评价。</translation>
</message>
<message>
<source>Agreement</source>
<translation>一致性</translation>
</message>
<message>
<source>Agreement with your labels</source>
<translation>与你的标注的一致率</translation>
</message>
<message>
<source>Agreement…</source>
<translation>一致性…</translation>
</message>
<message>
<source>Agrees</source>
<translation>一致</translation>
</message>
<message>
<source>Agrees with stars</source>
<translation>与星级一致率</translation>
</message>
<message>
<source>Agrees with stars: how often it tells good reviews from bad among those whose stars it never saw. Terms and corrections hardly move it; the accuracy check measures those.</source>
<translation>与星级一致率：在没见过星级的评论中，模型分对好评和差评的比例。它几乎不随特征词和更正变化，后两者的效果请看准确率抽检。</translation>
</message>
<message>
<source>All</source>
<translation>全部</translation>
</message>
<message>
<source>All are labelled. Close the project and send its file back.</source>
<translation>已全部标注。请关闭项目，把文件发回去。</translation>
</message>
<message>
<source>All aspects…</source>
<translation>全部方面…</translation>
</message>
<message>
<source>All files</source>
<translation>所有文件</translation>
</message>
<message>
<source>All of these words, this OR that, "a phrase", -not this, or a review's #id</source>
<translation>多个词须同时出现；甲 OR 乙；"完整短语"；-排除的词；或评论的 #编号</translation>
</message>
<message>
<source>All others</source>
<translation>其余全部</translation>
</message>
<message>
<source>All questions</source>
<translation>所有问题</translation>
</message>
<message>
<source>All reviews</source>
<translation>全部评论</translation>
</message>
<message>
<source>All themes</source>
<translation>全部主题</translation>
</message>
<message>
<source>Already a term of {name}.</source>
<translation>已是“{name}”的特征词。</translation>
</message>
<message>
<source>Also a term of {names}, so it cannot tell these aspects apart.</source>
<translation>它也是“{names}”的特征词，无法区分这些方面。</translation>
</message>
<message>
<source>Also reads with a pretrained sentence encoder: fewer mistakes, but it takes minutes.</source>
<translation>另用预训练的句子编码器理解句意：错误更少，但需要几分钟。</translation>
</message>
<message>
<source>Among</source>
<translation>范围</translation>
</message>
<message>
<source>Among so many rows some ranges miss zero by chance, so a clear difference needs more than that.</source>
<translation>对比项较多，个别区间不含 0 可能只是偶然，因此判定“明显”的标准更严。</translation>
</message>
<message>
<source>An Excel workbook</source>
<translation>Excel 工作簿</translation>
</message>
<message>
<source>An arrow marks a clear difference. Those come first, the largest at the top.</source>
<translation>带箭头的为明显差异，按差距从大到小排在最前。</translation>
</message>
<message>
<source>An aspect is a subject, such as service or price, with a few words that signal it.</source>
<translation>方面就是服务、价格这样的话题，每个方面用几个特征词来识别。</translation>
</message>
<message>
<source>An aspect needs a name.</source>
<translation>请填写方面的名称。</translation>
</message>
<message>
<source>An aspect's name has at most {limit} characters. Shorten it.</source>
<translation>方面的名称最多 {limit} 个字符，请缩短。</translation>
</message>
<message>
<source>An exclusion only matters where it overlaps a term of this aspect.</source>
<translation>排除短语只有与本方面的特征词重叠时才起作用。</translation>
</message>
<message>
<source>An unchanged row counts only if it has a mark in a column “checked”.</source>
<translation>未改动的行，只有在 checked 列中打了标记才会采纳。</translation>
</message>
<message>
<source>Annotating reviews</source>
<translation>正在标注评论</translation>
</message>
<message>
<source>Another program has copied a different version over {file}, without your latest edits. If the folder is synced, look there for a conflicting copy.</source>
<translation>另一个程序用别的版本覆盖了 {file}，其中没有你最近的修改。如果这是同步文件夹，请在其中查找冲突副本。</translation>
</message>
<message>
<source>Any model that learned their words is deleted.</source>
<translation>学习过这些评论用词的模型会一并删除。</translation>
</message>
<message>
<source>Apply</source>
<translation>应用</translation>
</message>
<message>
<source>Apps</source>
<translation>应用软件</translation>
</message>
<message>
<source>Apr</source>
<translation>4月</translation>
</message>
<message>
<source>As imported</source>
<translation>按导入顺序</translation>
</message>
<message>
<source>As in the file</source>
<translation>文件原样</translation>
</message>
<message>
<source>As it will be imported</source>
<translation>导入后的样子</translation>
</message>
<message>
<source>As written</source>
<translation>按原样</translation>
</message>
<message>
<source>Aspect</source>
<translation>方面</translation>
</message>
<message>
<source>Aspects</source>
<translation>方面</translation>
</message>
<message>
<source>Aspects that only the sample has were left out: {names}.</source>
<translation>以下方面只存在于样本中，已跳过：{names}。</translation>
</message>
<message>
<source>Aug</source>
<translation>8月</translation>
</message>
<message>
<source>Automatic</source>
<translation>自动</translation>
</message>
<message>
<source>Average rating</source>
<translation>平均评分</translation>
</message>
<message>
<source>B less A</source>
<translation>B 减 A</translation>
</message>
<message>
<source>Back to the model's labels</source>
<translation>恢复为模型的标注</translation>
</message>
<message>
<source>Banks</source>
<translation>银行</translation>
</message>
<message>
<source>Bars count the reviews by their labels. Dots are the shares corrected by {count} reviews checked blind, with 95% intervals.</source>
<translation>条形为按标签统计的评论数；圆点为用 {count} 条盲标评论校正后的占比，横线为 95% 置信区间。</translation>
</message>
<message>
<source>Before and after a date</source>
<translation>某日前后</translation>
</message>
<message>
<source>Before {day}</source>
<translation>{day} 之前</translation>
</message>
<message>
<source>Better than usual</source>
<translation>明显好于整体</translation>
</message>
<message>
<source>Both right</source>
<translation>两项都对</translation>
</message>
<message>
<source>Both sides are the same reviews. Choose two that differ.</source>
<translation>两边是同一批评论。请选择两组不同的评论。</translation>
</message>
<message>
<source>Bring back the labels that it gave. Corrections stay.</source>
<translation>恢复这次训练给出的标注，更正保持不变。</translation>
</message>
<message>
<source>C</source>
<translation>C</translation>
</message>
<message>
<source>C keeps the label shown, and O takes the other person's. Or fix it, then press C.</source>
<translation>按 C 保留当前标注，按 O 采用对方的；也可以先修改再按 C。</translation>
</message>
<message>
<source>C must be more than 0.</source>
<translation>C 必须大于 0。</translation>
</message>
<message>
<source>CSV, Excel, JSON or plain text, in Chinese or English.
Stars help, but are not needed.</source>
<translation>支持 CSV、Excel、JSON 和纯文本，中英文均可。
有星级更好，没有也行。</translation>
</message>
<message>
<source>Cancel</source>
<translation>取消</translation>
</message>
<message>
<source>Cancel the running job</source>
<translation>取消当前任务</translation>
</message>
<message>
<source>Cancelling…</source>
<translation>正在取消…</translation>
</message>
<message>
<source>Carry on</source>
<translation>继续使用</translation>
</message>
<message>
<source>Cars</source>
<translation>汽车</translation>
</message>
<message>
<source>Chain loss per review</source>
<translation>标注链：每条评论的损失</translation>
</message>
<message>
<source>Change an aspect's colour</source>
<translation>更改方面的颜色</translation>
</message>
<message>
<source>Change the settings</source>
<translation>更改设置</translation>
</message>
<message>
<source>Changed</source>
<translation>有变化</translation>
</message>
<message>
<source>Changed by training</source>
<translation>训练后有变化</translation>
</message>
<message>
<source>Changes</source>
<translation>有改动</translation>
</message>
<message>
<source>Changes by aspect</source>
<translation>各方面的变化</translation>
</message>
<message>
<source>Change…</source>
<translation>更改…</translation>
</message>
<message>
<source>Check next</source>
<translation>优先核对</translation>
</message>
<message>
<source>Checked since the last training: {done} of {total}</source>
<translation>上次训练后已核查 {done} 条，目标 {total} 条</translation>
</message>
<message>
<source>Checking about {count} more reviews would halve the widest interval.</source>
<translation>再抽检约 {count} 条评论，最宽的区间可缩小一半。</translation>
</message>
<message>
<source>Checking the file</source>
<translation>正在检查文件</translation>
</message>
<message>
<source>Chinese cannot be shown without a Chinese font. On Debian or Ubuntu, run: {fix}</source>
<translation>缺少中文字体，无法显示中文。在 Debian 或 Ubuntu 上请运行：{fix}</translation>
</message>
<message>
<source>Chinese reviews</source>
<translation>中文评论</translation>
</message>
<message>
<source>Choose a folder…</source>
<translation>选择文件夹…</translation>
</message>
<message>
<source>Choose a starter</source>
<translation>选择模板</translation>
</message>
<message>
<source>Choose aspects</source>
<translation>选择方面</translation>
</message>
<message>
<source>Choose the aspects that you want to hear about, then train.</source>
<translation>请先选择想了解的方面，然后训练。</translation>
</message>
<message>
<source>Choose the aspects to look for, then train.</source>
<translation>请先选择要分析的方面，然后训练。</translation>
</message>
<message>
<source>Choose two different themes to merge.</source>
<translation>请选择两个不同的主题来合并。</translation>
</message>
<message>
<source>Choose…</source>
<translation>请选择…</translation>
</message>
<message>
<source>Choosing quotes</source>
<translation>正在挑选原话</translation>
</message>
<message>
<source>Choosing reviews to learn from</source>
<translation>正在选取用于训练的评论</translation>
</message>
<message>
<source>Chosen</source>
<translation>已选</translation>
</message>
<message>
<source>Chosen quotes</source>
<translation>精选原话</translation>
</message>
<message>
<source>Clear filter</source>
<translation>清除筛选</translation>
</message>
<message>
<source>Clear loss</source>
<translation>明显失分</translation>
</message>
<message>
<source>Clear the accuracy check</source>
<translation>清空准确率抽检</translation>
</message>
<message>
<source>Close</source>
<translation>关闭</translation>
</message>
<message>
<source>Close project</source>
<translation>关闭项目</translation>
</message>
<message>
<source>Close without saving</source>
<translation>不保存，直接关闭</translation>
</message>
<message>
<source>Clothes and shoes</source>
<translation>服装鞋履</translation>
</message>
<message>
<source>Cohen's kappa, with its number of sentences: 1 is full agreement, and 0 is no more than chance. Decided conflicts count as first labelled. The model agrees more with labels that it was trained on.</source>
<translation>Cohen's kappa，括号内为句子数：1 表示完全一致，0 表示与随机无异。已裁定的分歧按最初的标注计算。模型与它学过的标注会更一致。</translation>
</message>
<message>
<source>Collected on</source>
<translation>采集日期</translation>
</message>
<message>
<source>Colour</source>
<translation>颜色</translation>
</message>
<message>
<source>Colour {number}</source>
<translation>颜色 {number}</translation>
</message>
<message>
<source>Colours</source>
<translation>配色</translation>
</message>
<message>
<source>Column names</source>
<translation>列名</translation>
</message>
<message>
<source>Column “{column}” is not used for ids: a spreadsheet has rounded its numbers.</source>
<translation>“{column}”列未用作编号：其中的数字已被表格软件舍入。</translation>
</message>
<message>
<source>Column “{column}” of {file} holds values such as “{value}”, which are not known as ratings. Give --rating another column, or none.</source>
<translation>{file} 的“{column}”列含有“{value}”这类无法识别为评分的值。请用 --rating 指定其他列，或不使用评分。</translation>
</message>
<message>
<source>Column “{column}” of {file} may hold the rating. Give --rating that column, or none.</source>
<translation>{file} 的“{column}”列可能是评分。请用 --rating 指定该列，或指定 none。</translation>
</message>
<message>
<source>Column, date or person</source>
<translation>列、日期或标注人</translation>
</message>
<message>
<source>Compare</source>
<translation>对比</translation>
</message>
<message>
<source>Comparing with the project</source>
<translation>正在与项目比对</translation>
</message>
<message>
<source>Comparing with the project…</source>
<translation>正在与项目比对…</translation>
</message>
<message>
<source>Complaints</source>
<translation>差评</translation>
</message>
<message>
<source>Complaints about “{aspect}”</source>
<translation>“{aspect}”差评率</translation>
</message>
<message>
<source>Complaints about “{aspect}” are rarer, at {share}, but those reviews are rated {stars} stars lower.</source>
<translation>“{aspect}”差评率只有 {share}，但一旦出现，评分平均低 {stars} 星。</translation>
</message>
<message>
<source>Complaints about “{aspect}” go with the most lost stars overall: {share} of the reviews with text have one, and they are rated {stars} stars lower than otherwise similar ones.</source>
<translation>“{aspect}”是最大的失分项：差评率 {share}，这些评论的评分比其他情况相近的评论低 {stars} 星。</translation>
</message>
<message>
<source>Complaints in good reviews</source>
<translation>高分评论中的差评</translation>
</message>
<message>
<source>Complaints with no aspect</source>
<translation>其他（未归类）差评率</translation>
</message>
<message>
<source>Complaints, before and after</source>
<translation>前后两期的差评率</translation>
</message>
<message>
<source>Compressing the workbook</source>
<translation>正在压缩工作簿</translation>
</message>
<message>
<source>Conclusions</source>
<translation>结论</translation>
</message>
<message>
<source>Confirm</source>
<translation>确认</translation>
</message>
<message>
<source>Confirm the sentence's sentiment and aspects, and go on</source>
<translation>确认句子的情感和方面，并转到下一个</translation>
</message>
<message>
<source>Conflict</source>
<translation>有分歧</translation>
</message>
<message>
<source>Conflicts</source>
<translation>有分歧的标注</translation>
</message>
<message>
<source>Conflicts: {count}.</source>
<translation>{count} 处有分歧。</translation>
</message>
<message>
<source>Contents</source>
<translation>内容</translation>
</message>
<message>
<source>Copy</source>
<translation>复制</translation>
</message>
<message>
<source>Copy review</source>
<translation>复制评论</translation>
</message>
<message>
<source>Correct all</source>
<translation>批量更正</translation>
</message>
<message>
<source>Correct all that pass the filter</source>
<translation>更正符合筛选条件的全部内容</translation>
</message>
<message>
<source>Correct all…</source>
<translation>批量更正…</translation>
</message>
<message>
<source>Correct aspects</source>
<translation>更正方面</translation>
</message>
<message>
<source>Correct explanation</source>
<translation>更正解释句</translation>
</message>
<message>
<source>Correct sentiment</source>
<translation>更正情感</translation>
</message>
<message>
<source>Correct this sentence. Key: {key}</source>
<translation>更正这个句子。快捷键：{key}</translation>
</message>
<message>
<source>Corrected</source>
<translation>已更正</translation>
</message>
<message>
<source>Corrected share</source>
<translation>校正后占比</translation>
</message>
<message>
<source>Correcting</source>
<translation>正在更正</translation>
</message>
<message>
<source>Cosmetics</source>
<translation>美妆个护</translation>
</message>
<message>
<source>Counted in the reviews that both runs labelled, and shares in those with text. Your corrections are the same on both sides.</source>
<translation>只统计两次训练都标注过的评论，占比以其中有文字的评论为基数。前后均已计入你的更正。</translation>
</message>
<message>
<source>Counting</source>
<translation>正在统计</translation>
</message>
<message>
<source>Counting themes</source>
<translation>正在统计主题</translation>
</message>
<message>
<source>Counting…</source>
<translation>正在统计…</translation>
</message>
<message>
<source>Counts are by the labels. Shares are of the {reviews} reviews with text. The corrected ones allow for the errors found in {checked} random reviews, and have 95% intervals.</source>
<translation>条数按标签统计，占比以 {reviews} 条有文字的评论为基数。校正依据是随机抽检 {checked} 条评论时发现的误差，其后括号内为 95% 置信区间。</translation>
</message>
<message>
<source>Courses</source>
<translation>课程</translation>
</message>
<message>
<source>Coverage</source>
<translation>覆盖情况</translation>
</message>
<message>
<source>Curves appear here, round by round, as the model learns.</source>
<translation>训练时，曲线会逐轮显示在这里。</translation>
</message>
<message>
<source>Dark</source>
<translation>深色</translation>
</message>
<message>
<source>Date</source>
<translation>日期</translation>
</message>
<message>
<source>Date order</source>
<translation>日期顺序</translation>
</message>
<message>
<source>Date range…</source>
<translation>日期范围…</translation>
</message>
<message>
<source>Date: {name}</source>
<translation>日期：{name}</translation>
</message>
<message>
<source>Dates</source>
<translation>日期</translation>
</message>
<message>
<source>Dates such as “3 weeks ago” are left out, unless you say when the reviews were collected.</source>
<translation>“3 周前”这类日期需要给出采集评论的日期，否则不予采用。</translation>
</message>
<message>
<source>Dates such as “{value}” in column “{column}” are left out. To count them back, give --saved-on the day on which the reviews were collected.</source>
<translation>“{column}”列中“{value}”这类日期未采用。如需推算，请用 --saved-on 给出采集评论的日期。</translation>
</message>
<message>
<source>Day, month, year</source>
<translation>日、月、年</translation>
</message>
<message>
<source>Dec</source>
<translation>12月</translation>
</message>
<message>
<source>Decide a conflict</source>
<translation>裁定分歧</translation>
</message>
<message>
<source>Decide conflicts</source>
<translation>裁定分歧</translation>
</message>
<message>
<source>Decide them</source>
<translation>去裁定</translation>
</message>
<message>
<source>Default</source>
<translation>默认</translation>
</message>
<message>
<source>Disliked</source>
<translation>不满之处</translation>
</message>
<message>
<source>Dismiss</source>
<translation>忽略</translation>
</message>
<message>
<source>Dismiss a theme</source>
<translation>忽略主题</translation>
</message>
<message>
<source>Dismiss suggestions</source>
<translation>忽略推荐词</translation>
</message>
<message>
<source>Dismissed</source>
<translation>已忽略</translation>
</message>
<message>
<source>Document loss weight</source>
<translation>文档损失权重</translation>
</message>
<message>
<source>Double-click a sentence to open its review.</source>
<translation>双击句子可打开所在的评论。</translation>
</message>
<message>
<source>Download</source>
<translation>下载</translation>
</message>
<message>
<source>Download the sentence encoder?</source>
<translation>下载句子编码器？</translation>
</message>
<message>
<source>Downloading the sentence encoder</source>
<translation>正在下载句子编码器</translation>
</message>
<message>
<source>Draw a line for a search</source>
<translation>按搜索词添加曲线</translation>
</message>
<message>
<source>Drawing a sample</source>
<translation>正在抽样</translation>
</message>
<message>
<source>Drawing sentences…</source>
<translation>正在抽取句子…</translation>
</message>
<message>
<source>Driver</source>
<translation>失分因素</translation>
</message>
<message>
<source>Drop a file here: CSV, Excel, JSON or plain text.</source>
<translation>把文件拖到这里：CSV、Excel、JSON 或纯文本。</translation>
</message>
<message>
<source>Drop your reviews here</source>
<translation>把评论文件拖到这里</translation>
</message>
<message>
<source>Each run is kept here, so you can compare and go back.</source>
<translation>每次训练都会记录在这里，便于比较和回退。</translation>
</message>
<message>
<source>Each side needs {count} reviews with text for its shares to be judged.</source>
<translation>两边各需至少 {count} 条有文字的评论，才能判断差异。</translation>
</message>
<message>
<source>Edit a term</source>
<translation>编辑特征词</translation>
</message>
<message>
<source>Edit a theme</source>
<translation>编辑主题</translation>
</message>
<message>
<source>Edit note</source>
<translation>编辑备注</translation>
</message>
<message>
<source>Edit or move terms</source>
<translation>编辑或移动特征词</translation>
</message>
<message>
<source>Edit sentiment words</source>
<translation>编辑情感词</translation>
</message>
<message>
<source>Edit the aspect</source>
<translation>编辑方面</translation>
</message>
<message>
<source>Edit the report</source>
<translation>编辑报告</translation>
</message>
<message>
<source>Edit theme</source>
<translation>编辑主题</translation>
</message>
<message>
<source>Edits to labels: {old} → {new}</source>
<translation>标签修改次数：{old} → {new}</translation>
</message>
<message>
<source>Edit…</source>
<translation>编辑…</translation>
</message>
<message>
<source>Effect</source>
<translation>结果</translation>
</message>
<message>
<source>Electronics</source>
<translation>电子产品</translation>
</message>
<message>
<source>Encoding</source>
<translation>编码</translation>
</message>
<message>
<source>Encoding sentences</source>
<translation>正在编码句子</translation>
</message>
<message>
<source>Encoding: {name}</source>
<translation>编码：{name}</translation>
</message>
<message>
<source>English reviews</source>
<translation>英文评论</translation>
</message>
<message>
<source>English words were not tagged. In the source folder, run: pip install ".[paper]"</source>
<translation>英文未做词性标注。如需词性标注器，请在源代码文件夹中运行：pip install ".[paper]"</translation>
</message>
<message>
<source>Enter accepts. Delete dismisses.</source>
<translation>Enter 采纳，Delete 忽略。</translation>
</message>
<message>
<source>Enter adds a term. Shift+Enter excludes a longer phrase that holds one.</source>
<translation>Enter 添加；Shift+Enter 排除含有特征词的短语。</translation>
</message>
<message>
<source>Enter makes a new aspect of the selection. Right-click adds it to one of yours.</source>
<translation>按 Enter 用所选短语新建方面；右键可添加到现有方面。</translation>
</message>
<message>
<source>Erasing the removed reviews</source>
<translation>正在抹除已删除的评论</translation>
</message>
<message>
<source>Estimated from a random sample.</source>
<translation>根据随机抽样估计。</translation>
</message>
<message>
<source>Every conflict is decided.</source>
<translation>所有分歧都已裁定。</translation>
</message>
<message>
<source>Every model that learned their words is deleted. The other reviews keep their labels, but you will need to train before labelling new ones.</source>
<translation>学习过这些评论用词的模型会一并删除。其他评论的标注保持不变，但标注新评论之前需要重新训练。</translation>
</message>
<message>
<source>Every review has been checked.</source>
<translation>所有评论均已检查。</translation>
</message>
<message>
<source>Every sentence of “{name}” has these words. Choose some that only a part has.</source>
<translation>“{name}”的每个句子都含有这些词。请选择只有部分句子才有的词。</translation>
</message>
<message>
<source>Everything ({count})</source>
<translation>全部（{count}）</translation>
</message>
<message>
<source>Everything runs on this computer. Your reviews never leave it.</source>
<translation>一切都在本机运行，评论不会离开这台电脑。</translation>
</message>
<message>
<source>Example {example} labels paragraph or sentence {number}, but it has only {count}, numbered from 0.</source>
<translation>示例 {example} 标注了第 {number} 个段落或句子，但它只有 {count} 个（从 0 起编号）。</translation>
</message>
<message>
<source>Excel workbook, with the explanations in colour</source>
<translation>Excel 工作簿，解释句带颜色</translation>
</message>
<message>
<source>Exclude</source>
<translation>排除</translation>
</message>
<message>
<source>Exclusions of {name}: {changes}</source>
<translation>“{name}”的排除短语：{changes}</translation>
</message>
<message>
<source>Explanation</source>
<translation>解释句</translation>
</message>
<message>
<source>Explanation mark of the matching sentences</source>
<translation>匹配句子的解释句标记</translation>
</message>
<message>
<source>Explanations: agreement with unseen stars</source>
<translation>解释句：与未见星级的一致率</translation>
</message>
<message>
<source>Explanations: duality gap</source>
<translation>解释句：对偶间隙</translation>
</message>
<message>
<source>Explanations: objective</source>
<translation>解释句：目标函数值</translation>
</message>
<message>
<source>Export</source>
<translation>导出</translation>
</message>
<message>
<source>Export terms</source>
<translation>导出特征词</translation>
</message>
<message>
<source>Export terms…</source>
<translation>导出特征词…</translation>
</message>
<message>
<source>Exporting</source>
<translation>正在导出</translation>
</message>
<message>
<source>Export…</source>
<translation>导出…</translation>
</message>
<message>
<source>Extraction size</source>
<translation>抽取比例</translation>
</message>
<message>
<source>Feb</source>
<translation>2月</translation>
</message>
<message>
<source>Few rows of {file}, or none, can be read. Row {row}: {reason}</source>
<translation>{file} 中几乎没有可读取的行。第 {row} 行：{reason}</translation>
</message>
<message>
<source>Fewest stars first</source>
<translation>星级从低到高</translation>
</message>
<message>
<source>File</source>
<translation>文件</translation>
</message>
<message>
<source>Files of type:</source>
<translation>文件类型：</translation>
</message>
<message>
<source>Filter on dates</source>
<translation>按日期筛选</translation>
</message>
<message>
<source>Filter on {column}</source>
<translation>按“{column}”筛选</translation>
</message>
<message>
<source>Find a value</source>
<translation>查找取值</translation>
</message>
<message>
<source>Find an aspect</source>
<translation>查找方面</translation>
</message>
<message>
<source>Find themes</source>
<translation>查找主题</translation>
</message>
<message>
<source>Find what customers praise and complain about, and read the proof.</source>
<translation>找出顾客好评什么、差评什么，句句有据可查。</translation>
</message>
<message>
<source>Finding sentences that say the same…</source>
<translation>正在查找意思相同的句子…</translation>
</message>
<message>
<source>Finding themes</source>
<translation>正在查找主题</translation>
</message>
<message>
<source>Findings</source>
<translation>发现</translation>
</message>
<message>
<source>Findings need at least {count} reviews with text.</source>
<translation>有文字的评论不足 {count} 条，暂不下结论。</translation>
</message>
<message>
<source>First day</source>
<translation>起始日期</translation>
</message>
<message>
<source>First day of B</source>
<translation>B 的起始日</translation>
</message>
<message>
<source>First row</source>
<translation>第一行是</translation>
</message>
<message>
<source>Flights and tours</source>
<translation>航班与旅游</translation>
</message>
<message>
<source>Follow the system</source>
<translation>跟随系统</translation>
</message>
<message>
<source>For example “rip-off” or “踩雷” as negative, “绝绝子” as positive.</source>
<translation>例如把“踩雷”设为负面，把“绝绝子”设为正面。</translation>
</message>
<message>
<source>Format</source>
<translation>格式</translation>
</message>
<message>
<source>From</source>
<translation>范围</translation>
</message>
<message>
<source>Gained it</source>
<translation>新增提及</translation>
</message>
<message>
<source>Give a name for each file, or none.</source>
<translation>请为每个文件各起一个名称，或都不起。</translation>
</message>
<message>
<source>Give each import a name of its own.</source>
<translation>每次导入的名称不能为空，也不能重复。</translation>
</message>
<message>
<source>Give start and end. Without them, a row can only set the whole review's sentiment.</source>
<translation>请填写 start 和 end。不填的行只能设置整条评论的情感。</translation>
</message>
<message>
<source>Give the day</source>
<translation>指定日期</translation>
</message>
<message>
<source>Give the selected sentence its sentiment and aspects, then press C.</source>
<translation>为选中的句子标出情感和方面，然后按 C。</translation>
</message>
<message>
<source>Go back to run {number}</source>
<translation>回退到第 {number} 次训练</translation>
</message>
<message>
<source>Go back to this run</source>
<translation>回退到这次训练</translation>
</message>
<message>
<source>Go to Aspects</source>
<translation>前往“方面”</translation>
</message>
<message>
<source>Going back to run {number}</source>
<translation>正在回退到第 {number} 次训练</translation>
</message>
<message>
<source>Grey values are the preset's.</source>
<translation>灰色数值来自预设。</translation>
</message>
<message>
<source>Group by</source>
<translation>分组依据</translation>
</message>
<message>
<source>Higher is more severe, and further right more common. A line shows the likely range (95%).</source>
<translation>越靠上越严重，越靠右越常见。竖线为 95% 置信区间。</translation>
</message>
<message>
<source>Highest first</source>
<translation>从高到低</translation>
</message>
<message>
<source>Home appliances</source>
<translation>家电</translation>
</message>
<message>
<source>Hotels</source>
<translation>酒店</translation>
</message>
<message>
<source>How closely explanations fit these reviews. Too high, and they learn the noise.</source>
<translation>对这些评论的拟合程度，过高会学到噪声。</translation>
</message>
<message>
<source>How does it feel?</source>
<translation>它的情感是什么？</translation>
</message>
<message>
<source>How far the labels were checked</source>
<translation>标签核验情况</translation>
</message>
<message>
<source>How much it matters that an explanation's aspect agrees with its terms.</source>
<translation>解释句的方面与其中的特征词一致，有多重要。</translation>
</message>
<message>
<source>How much it matters that explanations cover the aspects that a review names.</source>
<translation>解释句覆盖评论提到的各个方面，有多重要。</translation>
</message>
<message>
<source>How often it is praised and complained about.</source>
<translation>各方面的好评数和差评数。</translation>
</message>
<message>
<source>How severe, and how common</source>
<translation>严重程度与差评率</translation>
</message>
<message>
<source>How this was measured</source>
<translation>统计方法</translation>
</message>
<message>
<source>I will write my own</source>
<translation>我自己来定</translation>
</message>
<message>
<source>Id</source>
<translation>编号</translation>
</message>
<message>
<source>Id: {name}</source>
<translation>编号：{name}</translation>
</message>
<message>
<source>Ids that were taken, and now begin with the file's name: {count}.</source>
<translation>编号已被占用、现以文件名开头的：{count} 条。</translation>
</message>
<message>
<source>Import</source>
<translation>导入</translation>
</message>
<message>
<source>Import and label</source>
<translation>导入并标注</translation>
</message>
<message>
<source>Import and train</source>
<translation>导入并训练</translation>
</message>
<message>
<source>Import reviews</source>
<translation>导入评论</translation>
</message>
<message>
<source>Import reviews…</source>
<translation>导入评论…</translation>
</message>
<message>
<source>Import some reviews first.</source>
<translation>请先导入评论。</translation>
</message>
<message>
<source>Import terms</source>
<translation>导入特征词</translation>
</message>
<message>
<source>Import terms…</source>
<translation>导入特征词…</translation>
</message>
<message>
<source>Import {file}</source>
<translation>导入 {file}</translation>
</message>
<message>
<source>Imported</source>
<translation>导入时间</translation>
</message>
<message>
<source>Imported all {count} rows of {file}.</source>
<translation>已导入 {file} 的全部 {count} 行。</translation>
</message>
<message>
<source>Importing</source>
<translation>正在导入</translation>
</message>
<message>
<source>Importing reviews</source>
<translation>正在导入评论</translation>
</message>
<message>
<source>Imports</source>
<translation>导入记录</translation>
</message>
<message>
<source>Imports…</source>
<translation>导入记录…</translation>
</message>
<message>
<source>In 1 sentence.</source>
<translation>见于 1 个句子。</translation>
</message>
<message>
<source>In a conflict, take the other person's label</source>
<translation>有分歧时，采用对方的标注</translation>
</message>
<message>
<source>In conflict:</source>
<translation>有分歧：</translation>
</message>
<message>
<source>In context</source>
<translation>上下文</translation>
</message>
<message>
<source>In run {number}: {sentiment} · {aspects}</source>
<translation>第 {number} 次训练：{sentiment} · {aspects}</translation>
</message>
<message>
<source>In the file</source>
<translation>文件中的标注</translation>
</message>
<message>
<source>In their words</source>
<translation>顾客原话</translation>
</message>
<message>
<source>In use</source>
<translation>使用中</translation>
</message>
<message>
<source>In {count} sentences.</source>
<translation>见于 {count} 个句子。</translation>
</message>
<message>
<source>In “{text}”, put the words that follow - at the end of the line.</source>
<translation>请把“{text}”中 - 后面的词放在行末。</translation>
</message>
<message>
<source>Inside a sentence: move the cursor; select words</source>
<translation>在句子中：移动光标；选择文字</translation>
</message>
<message>
<source>Insights</source>
<translation>洞察</translation>
</message>
<message>
<source>Insights and the report now show corrected shares.</source>
<translation>洞察页和报告现已显示校正后的占比。</translation>
</message>
<message>
<source>Into the sentences, and back to the list</source>
<translation>进入句子，或返回列表</translation>
</message>
<message>
<source>It comes from another project. Take it back into the project that it was drawn from.</source>
<translation>它来自另一个项目，请导回抽样时的那个项目。</translation>
</message>
<message>
<source>It fills only {cells} of {columns} columns. A line break may have cut it in two.</source>
<translation>{columns} 列中只有 {cells} 列，可能被换行符截成了两行。</translation>
</message>
<message>
<source>It goes with each label that you give, so that colleagues can tell whose it is.</source>
<translation>你的每条标注都会带上这个名字，方便同事区分。</translation>
</message>
<message>
<source>It has more cells than the header. Put quotation marks around a cell's commas.</source>
<translation>这一行的单元格比表头多。含逗号的单元格请加上引号。</translation>
</message>
<message>
<source>It has more cells than the header: {cells} for {columns} columns. Put quotation marks around text with a separator.</source>
<translation>单元格比表头多：{columns} 列却有 {cells} 个。请给含分隔符的文字加上引号。</translation>
</message>
<message>
<source>It has neither text nor a rating.</source>
<translation>这一行既没有文字，也没有评分。</translation>
</message>
<message>
<source>It is a total, not a review.</source>
<translation>这一行是合计，不是评论。</translation>
</message>
<message>
<source>It is not a line of JSON with an id, a text and a list of [start, end, label].</source>
<translation>这一行不是包含 id、text 和 [start, end, label] 列表的 JSON。</translation>
</message>
<message>
<source>It is not clear which column of {file} holds the reviews. Give --text one of: {columns}.</source>
<translation>无法确定 {file} 的哪一列是评论。请用 --text 指定其中之一：{columns}。</translation>
</message>
<message>
<source>It is not valid JSON, or the file ends in the middle of it.</source>
<translation>这一行不是有效的 JSON，或文件在此中断。</translation>
</message>
<message>
<source>It is not valid {encoding} text. Choose the encoding with --encoding.</source>
<translation>这一行不是有效的 {encoding} 文本。请用 --encoding 选择编码。</translation>
</message>
<message>
<source>It needs 64-bit Windows 10 (1809) or later, with Microsoft's Visual C++ Redistributable. If you have those, install LSE Studio again.</source>
<translation>需要 64 位 Windows 10（1809）或更高版本，以及微软 Visual C++ 运行库。如果都已具备，请重新安装 LSE Studio。</translation>
</message>
<message>
<source>It needs a display that answers, and Qt's system libraries. On Debian or Ubuntu, install them with: {command}</source>
<translation>需要可用的图形显示和 Qt 的系统库。在 Debian 或 Ubuntu 上可这样安装：{command}</translation>
</message>
<message>
<source>It needs macOS 14.4 or later. If you have that, install LSE Studio again.</source>
<translation>需要 macOS 14.4 或更高版本。如果已满足，请重新安装 LSE Studio。</translation>
</message>
<message>
<source>It repeats a review that is already in the project.</source>
<translation>项目中已有这条评论。</translation>
</message>
<message>
<source>It repeats the header.</source>
<translation>这一行与表头重复。</translation>
</message>
<message>
<source>It updates {fields}.</source>
<translation>它更新了{fields}。</translation>
</message>
<message>
<source>Its aspect is empty. Name the aspect in every row.</source>
<translation>这一行的方面为空。每一行都要写明方面。</translation>
</message>
<message>
<source>Its fingerprint has been changed. Put it back, or empty it and the source cell.</source>
<translation>这一行的 fingerprint 被改动过。请改回原值，或将它和 source 单元格一并清空。</translation>
</message>
<message>
<source>Its id belongs to another review, so it is now {id}.</source>
<translation>它的编号已被另一条评论使用，现改为 {id}。</translation>
</message>
<message>
<source>Its model has been deleted: it was old, or had learned from removed reviews.</source>
<translation>它的模型已删除：或因太旧，或因学习过已删除的评论。</translation>
</message>
<message>
<source>Its quotation marks do not match, or the file ends in the middle of it.</source>
<translation>这一行的引号不配对，或文件在此中断。</translation>
</message>
<message>
<source>Its review is drawn at random, and the model's answer is hidden. These labels are never trained on.</source>
<translation>评论为随机抽取，模型的答案已隐藏。这些标签不会用于训练。</translation>
</message>
<message>
<source>Its sentiment, aspects and explanation mark.</source>
<translation>句子的情感、方面和解释句标记。</translation>
</message>
<message>
<source>Its sentiment, explanation and aspects, with your other columns.</source>
<translation>评论的情感、解释句和方面，以及原有的其他列。</translation>
</message>
<message>
<source>Its share of each period's reviews.</source>
<translation>在各时段评论中的占比。</translation>
</message>
<message>
<source>Its text has {length:,} characters, and the limit is {limit:,}.</source>
<translation>这一行的文字有 {length:,} 个字符，上限是 {limit:,}。</translation>
</message>
<message>
<source>Its text is not in the review with its id. It may come from another project.</source>
<translation>该编号的评论中没有这段文字，它可能来自另一个项目。</translation>
</message>
<message>
<source>Jan</source>
<translation>1月</translation>
</message>
<message>
<source>Join sentences</source>
<translation>合并句子</translation>
</message>
<message>
<source>Join several columns</source>
<translation>合并多列</translation>
</message>
<message>
<source>Join to the next sentence</source>
<translation>与下一句合并</translation>
</message>
<message>
<source>Join to the next sentence; to the one before</source>
<translation>与下一句合并；与上一句合并</translation>
</message>
<message>
<source>Join to the sentence before</source>
<translation>与上一句合并</translation>
</message>
<message>
<source>Jul</source>
<translation>7月</translation>
</message>
<message>
<source>Jun</source>
<translation>6月</translation>
</message>
<message>
<source>Keep as a theme…</source>
<translation>保存为主题…</translation>
</message>
<message>
<source>Kept</source>
<translation>已保留</translation>
</message>
<message>
<source>Kept without a date: “{value}” is not known as one.</source>
<translation>已导入，但没有日期：“{value}”无法识别为日期。</translation>
</message>
<message>
<source>Kept without a rating: “{value}” is not one on this scale.</source>
<translation>已导入，但没有评分：“{value}”不是这一分制下的评分。</translation>
</message>
<message>
<source>Key findings</source>
<translation>主要发现</translation>
</message>
<message>
<source>Keys</source>
<translation>快捷键</translation>
</message>
<message>
<source>Keys for reading and correcting</source>
<translation>阅读与更正的快捷键</translation>
</message>
<message>
<source>Keys: +, 0 or - for sentiment, the key on each aspect, Enter to save.</source>
<translation>按键：+、0、- 选情感，按各方面上标出的键选方面，Enter 保存。</translation>
</message>
<message>
<source>Keywords</source>
<translation>关键词</translation>
</message>
<message>
<source>LSE Studio projects</source>
<translation>LSE Studio 项目</translation>
</message>
<message>
<source>Label a sentence for the accuracy check</source>
<translation>标注抽检句子</translation>
</message>
<message>
<source>Label at least one review, one paragraph and one sentence: the labels are learned from them.</source>
<translation>请至少标注一条评论、一个段落和一个句子，模型要从中学习。</translation>
</message>
<message>
<source>Label of the reviews</source>
<translation>整条评论的情感</translation>
</message>
<message>
<source>Label review</source>
<translation>标注评论</translation>
</message>
<message>
<source>Label the marked sentence</source>
<translation>标注高亮的句子</translation>
</message>
<message>
<source>Label the new reviews</source>
<translation>标注新评论</translation>
</message>
<message>
<source>Label the whole review</source>
<translation>标注整条评论</translation>
</message>
<message>
<source>Label the whole review. Key: L</source>
<translation>标注整条评论。快捷键：L</translation>
</message>
<message>
<source>Label {count} more sentences to see the first figures.</source>
<translation>再标注 {count} 句即可看到初步结果。</translation>
</message>
<message>
<source>Labelled by</source>
<translation>标注人</translation>
</message>
<message>
<source>Labelled by {names}</source>
<translation>标注人：{names}</translation>
</message>
<message>
<source>Labelled review</source>
<translation>已标注的评论</translation>
</message>
<message>
<source>Labelled {sentences} sentences in {reviews} reviews.</source>
<translation>已标注 {reviews} 条评论中的 {sentences} 个句子。</translation>
</message>
<message>
<source>Labelling the new reviews</source>
<translation>正在标注新评论</translation>
</message>
<message>
<source>Labelling the reviews again, with their ratings hidden. This is done once after each training.</source>
<translation>正在隐去评分，重新标注评论。每次训练后只需进行一次。</translation>
</message>
<message>
<source>Labelling with the ratings hidden</source>
<translation>正在隐去评分重新标注</translation>
</message>
<message>
<source>Labels</source>
<translation>标签</translation>
</message>
<message>
<source>Labels appear here when training is done. You can keep reading.</source>
<translation>训练完成后，标注会显示在这里。你可以继续阅读。</translation>
</message>
<message>
<source>Labels in the file</source>
<translation>文件中的标注</translation>
</message>
<message>
<source>Labels taken: {count}.</source>
<translation>已导入 {count} 条标注。</translation>
</message>
<message>
<source>Labels that were taken before were left out: {count}.</source>
<translation>{count} 条标注此前已导入，已跳过。</translation>
</message>
<message>
<source>Language</source>
<translation>语言</translation>
</message>
<message>
<source>Last day</source>
<translation>结束日期</translation>
</message>
<message>
<source>Learn from the reviews and label them</source>
<translation>从评论中学习，并标注它们</translation>
</message>
<message>
<source>Learning aspects</source>
<translation>正在学习方面</translation>
</message>
<message>
<source>Learning explanations</source>
<translation>正在学习解释句</translation>
</message>
<message>
<source>Learning from corrections</source>
<translation>正在学习更正</translation>
</message>
<message>
<source>Learning from the encoder</source>
<translation>正在从编码器学习</translation>
</message>
<message>
<source>Learning sentiment</source>
<translation>正在学习情感</translation>
</message>
<message>
<source>Learning the chain of sentence labels</source>
<translation>正在学习句子的标注链</translation>
</message>
<message>
<source>Left out, as corrected or not yet labelled by the model: {count}.</source>
<translation>另有 {count} 个句子已被更正或尚未由模型标注，未计入。</translation>
</message>
<message>
<source>Left out, as their reviews have been removed or reworded since: {count}.</source>
<translation>因评论已被删除或改写而略过：{count} 条。</translation>
</message>
<message>
<source>Legend</source>
<translation>图例</translation>
</message>
<message>
<source>Less</source>
<translation>收起</translation>
</message>
<message>
<source>Light</source>
<translation>浅色</translation>
</message>
<message>
<source>Liked</source>
<translation>满意之处</translation>
</message>
<message>
<source>Lines</source>
<translation>曲线</translation>
</message>
<message>
<source>Listing predicates</source>
<translation>正在列出特征</translation>
</message>
<message>
<source>Loading the sentence encoder</source>
<translation>正在加载句子编码器</translation>
</message>
<message>
<source>Look in:</source>
<translation>位置：</translation>
</message>
<message>
<source>Lost it</source>
<translation>不再提及</translation>
</message>
<message>
<source>Lowest first</source>
<translation>从低到高</translation>
</message>
<message>
<source>Made with LSE Studio on {day}.</source>
<translation>由 LSE Studio 于 {day} 生成。</translation>
</message>
<message>
<source>Make it a sentence of its own</source>
<translation>单独成句</translation>
</message>
<message>
<source>Mar</source>
<translation>3月</translation>
</message>
<message>
<source>May</source>
<translation>5月</translation>
</message>
<message>
<source>Measuring</source>
<translation>正在评估</translation>
</message>
<message>
<source>Mention</source>
<translation>提及</translation>
</message>
<message>
<source>Mentions</source>
<translation>提及数</translation>
</message>
<message>
<source>Mentions an aspect</source>
<translation>提到某个方面</translation>
</message>
<message>
<source>Merge</source>
<translation>合并</translation>
</message>
<message>
<source>Merge aspects</source>
<translation>合并方面</translation>
</message>
<message>
<source>Merge into</source>
<translation>合并到</translation>
</message>
<message>
<source>Merge into…</source>
<translation>合并到…</translation>
</message>
<message>
<source>Merge themes</source>
<translation>合并主题</translation>
</message>
<message>
<source>Model</source>
<translation>模型</translation>
</message>
<message>
<source>Model-written hotel reviews, to see how it works.</source>
<translation>酒店评论示例（由模型撰写），可用来体验各项功能。</translation>
</message>
<message>
<source>Month</source>
<translation>月</translation>
</message>
<message>
<source>Month, day, year</source>
<translation>月、日、年</translation>
</message>
<message>
<source>More</source>
<translation>更多</translation>
</message>
<message>
<source>Most negative first</source>
<translation>最负面的在前</translation>
</message>
<message>
<source>Most positive first</source>
<translation>最正面的在前</translation>
</message>
<message>
<source>Most stars first</source>
<translation>星级从高到低</translation>
</message>
<message>
<source>Move terms</source>
<translation>移动特征词</translation>
</message>
<message>
<source>Move to</source>
<translation>移动到</translation>
</message>
<message>
<source>NPS ({count} answers)</source>
<translation>NPS（{count} 份回答）</translation>
</message>
<message>
<source>Name</source>
<translation>名称</translation>
</message>
<message>
<source>Name of the aspect</source>
<translation>方面的名称</translation>
</message>
<message>
<source>Negative</source>
<translation>负面</translation>
</message>
<message>
<source>Negative reviews</source>
<translation>整体差评</translation>
</message>
<message>
<source>Neutral</source>
<translation>中性</translation>
</message>
<message>
<source>Never occurs in these reviews.</source>
<translation>在这些评论中从未出现。</translation>
</message>
<message>
<source>New aspect: {name}</source>
<translation>新增方面：{name}</translation>
</message>
<message>
<source>New aspect…</source>
<translation>新建方面…</translation>
</message>
<message>
<source>New corrections to learn from</source>
<translation>有新的更正可供学习</translation>
</message>
<message>
<source>New project</source>
<translation>新建项目</translation>
</message>
<message>
<source>New project…</source>
<translation>新建项目…</translation>
</message>
<message>
<source>New reviews labelled by the current model: {count}. That changed no other label.</source>
<translation>已用当前模型标注 {count} 条新评论。其他标注不受影响。</translation>
</message>
<message>
<source>New theme</source>
<translation>新建主题</translation>
</message>
<message>
<source>New theme…</source>
<translation>新建主题…</translation>
</message>
<message>
<source>Newest first</source>
<translation>最新的在前</translation>
</message>
<message>
<source>Next and previous review</source>
<translation>下一条、上一条评论</translation>
</message>
<message>
<source>Next and previous sentence, or review in the list</source>
<translation>下一个、上一个句子；在列表中则切换评论</translation>
</message>
<message>
<source>No aspect</source>
<translation>无方面</translation>
</message>
<message>
<source>No aspect's complaints changed clearly.</source>
<translation>各方面的差评率均无明显变化。</translation>
</message>
<message>
<source>No clear loss</source>
<translation>失分不明显</translation>
</message>
<message>
<source>No column of {file} reads like open text. If one is, give --text one of: {columns}.</source>
<translation>{file} 中没有哪一列像是自由填写的文字。如果有，请用 --text 指定其中之一：{columns}。</translation>
</message>
<message>
<source>No complaint goes clearly with a lower rating in these reviews.</source>
<translation>各方面的差评与评分均无明显关联。</translation>
</message>
<message>
<source>No group stands out: the differences are small, or within what chance gives.</source>
<translation>各分组均无明显偏高或偏低：差异很小，或属正常波动。</translation>
</message>
<message>
<source>No insights yet</source>
<translation>暂无洞察</translation>
</message>
<message>
<source>No label</source>
<translation>未标注</translation>
</message>
<message>
<source>No labelled review passes the filter</source>
<translation>没有符合筛选条件的已标注评论</translation>
</message>
<message>
<source>No model yet</source>
<translation>还没有模型</translation>
</message>
<message>
<source>No praise or complaint differs clearly.</source>
<translation>各项好评率和差评率均无明显差异。</translation>
</message>
<message>
<source>No review has a clear rating, so sentiment was learned from the wording alone.</source>
<translation>没有评分倾向明确的评论，因此情感只从措辞中学习。</translation>
</message>
<message>
<source>No review has the id “{id}”. Use the ids of an export.</source>
<translation>没有编号为“{id}”的评论。请使用导出文件中的编号。</translation>
</message>
<message>
<source>No review has this id and text. It may come from another project.</source>
<translation>没有编号和文字都相符的评论，它可能来自另一个项目。</translation>
</message>
<message>
<source>No review holds “{term}”.</source>
<translation>没有评论含有“{term}”。</translation>
</message>
<message>
<source>No review passes the filter, so there is nothing to report. Choose a wider filter.</source>
<translation>没有符合筛选条件的评论，无法生成报告。请放宽筛选。</translation>
</message>
<message>
<source>No review's labels changed.</source>
<translation>所有评论的标注均无变化。</translation>
</message>
<message>
<source>No reviews match</source>
<translation>没有符合条件的评论</translation>
</message>
<message>
<source>No reviews yet</source>
<translation>还没有评论</translation>
</message>
<message>
<source>No row is marked as checked, so every unchanged answer counts as agreed.</source>
<translation>没有任何一行标记为 checked，因此所有未改动的答案都视为认可。</translation>
</message>
<message>
<source>No sentence has a label yet. Correct some, or send a sample to a colleague.</source>
<translation>还没有人标注过句子。请先更正一些，或发样本给同事。</translation>
</message>
<message>
<source>No sentence passes the filter, so there is nothing to draw. Choose a wider filter.</source>
<translation>没有符合筛选条件的句子，无法抽样。请放宽筛选条件。</translation>
</message>
<message>
<source>No signature term of {aspect} occurs in the reviews. Add words that reviewers use for it.</source>
<translation>“{aspect}”的特征词都没有在评论中出现。请添加顾客常用的说法。</translation>
</message>
<message>
<source>No subject comes up often among the opinions with no aspect.</source>
<translation>未归入方面的观点中，没有反复出现的话题。</translation>
</message>
<message>
<source>No theme is rising beyond what chance gives.</source>
<translation>没有明显上升的主题。</translation>
</message>
<message>
<source>No themes</source>
<translation>没有主题</translation>
</message>
<message>
<source>No words of your own yet. The built-in Chinese and English lists are in use.</source>
<translation>还没有自定义情感词，目前使用内置的中英文词表。</translation>
</message>
<message>
<source>None</source>
<translation>无</translation>
</message>
<message>
<source>None in these reviews.</source>
<translation>这些评论中没有。</translation>
</message>
<message>
<source>None yet. Add them on the Aspects page.</source>
<translation>暂无。请在“方面”页添加。</translation>
</message>
<message>
<source>Not an explanation</source>
<translation>不是解释句</translation>
</message>
<message>
<source>Not in a sample. Searching every review…</source>
<translation>抽样中没有出现，正在搜索全部评论…</translation>
</message>
<message>
<source>Note</source>
<translation>备注</translation>
</message>
<message>
<source>Notes that stay in the sample, to be read there: {count}.</source>
<translation>样本中有 {count} 条备注，请打开样本查看。</translation>
</message>
<message>
<source>Nothing</source>
<translation>不分组</translation>
</message>
<message>
<source>Nothing can be taken.</source>
<translation>无法导入。</translation>
</message>
<message>
<source>Nothing here that the model knows.</source>
<translation>这里没有模型认识的内容。</translation>
</message>
<message>
<source>Nov</source>
<translation>11月</translation>
</message>
<message>
<source>Numbers are sentences. Drag a term to move it.</source>
<translation>数字是句子数。拖动特征词可移到其他方面。</translation>
</message>
<message>
<source>Oct</source>
<translation>10月</translation>
</message>
<message>
<source>Of {count} sentences that praise or complain.</source>
<translation>含好评或差评的句子共 {count} 个。</translation>
</message>
<message>
<source>Oldest first</source>
<translation>最早的在前</translation>
</message>
<message>
<source>On both sides: {reviews}.</source>
<translation>有 {reviews}同时属于两边。</translation>
</message>
<message>
<source>On {count} sentences labelled blind in this project, the model had the sentiment right in {sentiment}, and the aspects in {aspects}.</source>
<translation>在本项目人工盲标的 {count} 个句子上，模型的情感准确率为 {sentiment}，方面准确率为 {aspects}。</translation>
</message>
<message>
<source>One span has two sides. Cut it into two sentences.</source>
<translation>同一段文字有两种情感，请把它拆成两句。</translation>
</message>
<message>
<source>Online shopping</source>
<translation>网购</translation>
</message>
<message>
<source>Only the commonest are listed. Type to find others.</source>
<translation>只列出了最常见的取值，输入文字可查找其他取值。</translation>
</message>
<message>
<source>Only the tables of reviews and of sentences take your columns.</source>
<translation>只有评论表和句子表可以带上原始列。</translation>
</message>
<message>
<source>Only what people labelled, as JSON lines for doccano or other models.</source>
<translation>只含人给出的标注，JSONL 格式，可用于 doccano 或其他模型。</translation>
</message>
<message>
<source>Open it</source>
<translation>打开</translation>
</message>
<message>
<source>Open project</source>
<translation>打开项目</translation>
</message>
<message>
<source>Open project…</source>
<translation>打开项目…</translation>
</message>
<message>
<source>Open the folder</source>
<translation>打开文件夹</translation>
</message>
<message>
<source>Open…</source>
<translation>打开…</translation>
</message>
<message>
<source>Opinions with no aspect</source>
<translation>未归入方面的观点</translation>
</message>
<message>
<source>Other (no aspect)</source>
<translation>其他（未归类）</translation>
</message>
<message>
<source>Other findings</source>
<translation>其他发现</translation>
</message>
<message>
<source>Other reasons</source>
<translation>其他原因</translation>
</message>
<message>
<source>Other sentiment</source>
<translation>情感改变</translation>
</message>
<message>
<source>Other top complaints</source>
<translation>其他主要差评</translation>
</message>
<message>
<source>Other top praise</source>
<translation>其他主要好评</translation>
</message>
<message>
<source>Other…</source>
<translation>其他…</translation>
</message>
<message>
<source>Out of {top}</source>
<translation>满分 {top}</translation>
</message>
<message>
<source>Over all these reviews, no period stands out in its rating or on any aspect.</source>
<translation>就整体而言，各时段的评分和各方面差评率均无明显偏高或偏低。</translation>
</message>
<message>
<source>Overview</source>
<translation>总览</translation>
</message>
<message>
<source>Own sentiment words</source>
<translation>自定义情感词</translation>
</message>
<message>
<source>Pages</source>
<translation>页面</translation>
</message>
<message>
<source>Paper</source>
<translation>论文</translation>
</message>
<message>
<source>Parts of the Model page</source>
<translation>“模型”页的分区</translation>
</message>
<message>
<source>Parts of the lexicon</source>
<translation>词表的分区</translation>
</message>
<message>
<source>People's labels</source>
<translation>各人的标注</translation>
</message>
<message>
<source>Period</source>
<translation>时段</translation>
</message>
<message>
<source>Pin</source>
<translation>置顶</translation>
</message>
<message>
<source>Pin a quote</source>
<translation>选入原话</translation>
</message>
<message>
<source>Pin a theme</source>
<translation>置顶主题</translation>
</message>
<message>
<source>Pin as a quote for the report</source>
<translation>选入报告</translation>
</message>
<message>
<source>Pin the selection or the sentence as a quote for the report</source>
<translation>把选中的文字或句子选入报告</translation>
</message>
<message>
<source>Pinned</source>
<translation>已置顶</translation>
</message>
<message>
<source>Pinned for the report. Press P again to unpin it.</source>
<translation>已选入报告。再按 P 可移除。</translation>
</message>
<message>
<source>Pinned quotes</source>
<translation>精选原话</translation>
</message>
<message>
<source>Points (95% range)</source>
<translation>百分点（95% 区间）</translation>
</message>
<message>
<source>Positive</source>
<translation>正面</translation>
</message>
<message>
<source>Positive in tone</source>
<translation>整体好评率</translation>
</message>
<message>
<source>Positive reviews</source>
<translation>整体好评</translation>
</message>
<message>
<source>Positive reviews hold complaints too, most often about “{aspect}”: {share}.</source>
<translation>整体好评的评论里也有不满，最多的是“{aspect}”，占 {share}。</translation>
</message>
<message>
<source>Praise</source>
<translation>好评</translation>
</message>
<message>
<source>Praise and complaints</source>
<translation>好评与差评</translation>
</message>
<message>
<source>Praise for “{aspect}”</source>
<translation>“{aspect}”好评率</translation>
</message>
<message>
<source>Praise with no aspect</source>
<translation>其他（未归类）好评率</translation>
</message>
<message>
<source>Preparing the models for this computer. This happens only on first use, and may take a minute.</source>
<translation>正在为这台电脑准备模型。仅首次使用时需要，可能要一分钟左右。</translation>
</message>
<message>
<source>Preset</source>
<translation>预设</translation>
</message>
<message>
<source>Preset: {name}</source>
<translation>预设：{name}</translation>
</message>
<message>
<source>Press +, - or 0, or right-click, to change a word's sentiment.</source>
<translation>按 +、-、0 或点击右键，可更改词的情感。</translation>
</message>
<message>
<source>Press P on a sentence in the reader to pin it. A report shows those from its own reviews.</source>
<translation>阅读评论时选中句子并按 P，即可选入报告。报告只收录其统计范围内的原话。</translation>
</message>
<message>
<source>Products, branches and versions with long names are listed here, to be shortened.</source>
<translation>名称过长的产品、门店和版本列在此处，可为其填写简称。</translation>
</message>
<message>
<source>Progress</source>
<translation>进度</translation>
</message>
<message>
<source>Project</source>
<translation>项目</translation>
</message>
<message>
<source>Projects that you open are listed here.</source>
<translation>打开过的项目会列在这里。</translation>
</message>
<message>
<source>Propose from the reviews</source>
<translation>根据评论自动提出</translation>
</message>
<message>
<source>Proposed aspects</source>
<translation>建议的方面</translation>
</message>
<message>
<source>Proposing aspects</source>
<translation>正在提出方面</translation>
</message>
<message>
<source>Put the cursor between two words of a sentence, or select some words.</source>
<translation>请把光标放在句中的两个词之间，或选中一些文字。</translation>
</message>
<message>
<source>Put them in place of the present ones.</source>
<translation>用它们替换当前的特征词和设置。</translation>
</message>
<message>
<source>Put your name to your labels? Colleagues can then tell whose they are.</source>
<translation>要给标注署名吗？这样同事就能分清是谁标的。</translation>
</message>
<message>
<source>Quarter</source>
<translation>季度</translation>
</message>
<message>
<source>Question</source>
<translation>问题</translation>
</message>
<message>
<source>Quick, and the right choice for most reviews.</source>
<translation>速度快，适合大多数评论。</translation>
</message>
<message>
<source>Quit</source>
<translation>退出</translation>
</message>
<message>
<source>Quoted</source>
<translation>已引用</translation>
</message>
<message>
<source>Quotes</source>
<translation>原话</translation>
</message>
<message>
<source>Q{quarter} {year}</source>
<translation>{year}年第{quarter}季度</translation>
</message>
<message>
<source>Rating</source>
<translation>评分</translation>
</message>
<message>
<source>Rating and complaints by {column}</source>
<translation>各“{column}”的评分与差评率</translation>
</message>
<message>
<source>Rating scale</source>
<translation>分制</translation>
</message>
<message>
<source>Rating: none</source>
<translation>评分：无</translation>
</message>
<message>
<source>Rating: {column}, out of {scale}</source>
<translation>评分：{column}，满分 {scale}</translation>
</message>
<message>
<source>Ratings, praise and complaints, side by side</source>
<translation>评分、好评率与差评率对比</translation>
</message>
<message>
<source>Read its reviews</source>
<translation>阅读相关评论</translation>
</message>
<message>
<source>Read the review</source>
<translation>查看评论</translation>
</message>
<message>
<source>Read them</source>
<translation>查看评论</translation>
</message>
<message>
<source>Read {reviews}</source>
<translation>查看 {reviews}</translation>
</message>
<message>
<source>Reading labels</source>
<translation>正在读取标注</translation>
</message>
<message>
<source>Reading reviews</source>
<translation>正在读取评论</translation>
</message>
<message>
<source>Reading the file…</source>
<translation>正在读取文件…</translation>
</message>
<message>
<source>Reading the reviews</source>
<translation>正在分析评论</translation>
</message>
<message>
<source>Reading the reviews…</source>
<translation>正在分析评论…</translation>
</message>
<message>
<source>Reading your reviews</source>
<translation>正在阅读评论</translation>
</message>
<message>
<source>Recent projects</source>
<translation>最近的项目</translation>
</message>
<message>
<source>Recommendation (0–10)</source>
<translation>推荐意愿（0–10）</translation>
</message>
<message>
<source>Recommendation (NPS): {name}</source>
<translation>推荐意愿（NPS）：{name}</translation>
</message>
<message>
<source>Redo</source>
<translation>重做</translation>
</message>
<message>
<source>Remarks on added rows: {count}.</source>
<translation>已添加的行有 {count} 条说明。</translation>
</message>
<message>
<source>Remove</source>
<translation>删除</translation>
</message>
<message>
<source>Remove all</source>
<translation>全部移除</translation>
</message>
<message>
<source>Remove all the reviews in the list?</source>
<translation>删除列表中的全部评论？</translation>
</message>
<message>
<source>Remove an aspect</source>
<translation>删除方面</translation>
</message>
<message>
<source>Remove review {id}?</source>
<translation>删除评论 {id}？</translation>
</message>
<message>
<source>Remove terms</source>
<translation>删除特征词</translation>
</message>
<message>
<source>Remove the listed reviews…</source>
<translation>删除列表中的评论…</translation>
</message>
<message>
<source>Remove this review…</source>
<translation>删除这条评论…</translation>
</message>
<message>
<source>Remove view</source>
<translation>删除视图</translation>
</message>
<message>
<source>Remove {name}?</source>
<translation>删除 {name}？</translation>
</message>
<message>
<source>Removed aspect: {name}</source>
<translation>删除方面：{name}</translation>
</message>
<message>
<source>Removed “{name}”. Undo brings it back with its corrections.</source>
<translation>已删除“{name}”。撤销可将它连同更正一起恢复。</translation>
</message>
<message>
<source>Remove…</source>
<translation>删除…</translation>
</message>
<message>
<source>Removing reviews</source>
<translation>正在删除评论</translation>
</message>
<message>
<source>Rename</source>
<translation>重命名</translation>
</message>
<message>
<source>Rename an aspect</source>
<translation>重命名方面</translation>
</message>
<message>
<source>Rename import</source>
<translation>重命名导入</translation>
</message>
<message>
<source>Rename or edit the rule…</source>
<translation>重命名或编辑规则…</translation>
</message>
<message>
<source>Renamed {old} to {name}</source>
<translation>“{old}”改名为“{name}”</translation>
</message>
<message>
<source>Rename…</source>
<translation>重命名…</translation>
</message>
<message>
<source>Replace mine</source>
<translation>替换现有方面</translation>
</message>
<message>
<source>Replace the aspects</source>
<translation>替换方面</translation>
</message>
<message>
<source>Replace the aspects of the matching sentences by</source>
<translation>把匹配句子的方面替换为</translation>
</message>
<message>
<source>Report</source>
<translation>报告</translation>
</message>
<message>
<source>Report…</source>
<translation>报告…</translation>
</message>
<message>
<source>Reset</source>
<translation>重置</translation>
</message>
<message>
<source>Restaurants</source>
<translation>餐厅</translation>
</message>
<message>
<source>Restore</source>
<translation>恢复</translation>
</message>
<message>
<source>Restore a theme</source>
<translation>恢复主题</translation>
</message>
<message>
<source>Restore dismissed suggestions</source>
<translation>恢复已忽略的推荐词</translation>
</message>
<message>
<source>Restore {count} dismissed</source>
<translation>恢复已忽略的 {count} 个</translation>
</message>
<message>
<source>Restore “{name}”</source>
<translation>恢复“{name}”</translation>
</message>
<message>
<source>Review</source>
<translation>评论</translation>
</message>
<message>
<source>Review list</source>
<translation>评论列表</translation>
</message>
<message>
<source>Review report</source>
<translation>评论分析报告</translation>
</message>
<message>
<source>Review report: {name}</source>
<translation>评论分析报告：{name}</translation>
</message>
<message>
<source>Review sentiment</source>
<translation>评论情感</translation>
</message>
<message>
<source>Review text</source>
<translation>评论正文</translation>
</message>
<message>
<source>Reviews</source>
<translation>评论</translation>
</message>
<message>
<source>Reviews are being imported into {file} or removed from it. Try again when that has finished.</source>
<translation>{file} 正在导入或删除评论。请等它结束后再试。</translation>
</message>
<message>
<source>Reviews for each aspect. One review can do both.</source>
<translation>各方面的评论数。同一条评论可以既有好评又有差评。</translation>
</message>
<message>
<source>Reviews imported: {count}</source>
<translation>新导入的评论：{count} 条</translation>
</message>
<message>
<source>Reviews labelled: {count}</source>
<translation>已标注 {count} 条评论</translation>
</message>
<message>
<source>Reviews labelled: {count}. Undo with {keys}.</source>
<translation>已标注 {count} 条评论，按 {keys} 可撤销。</translation>
</message>
<message>
<source>Reviews removed: {count}</source>
<translation>删除的评论：{count} 条</translation>
</message>
<message>
<source>Reviews removed: {count}.</source>
<translation>已删除 {count} 条评论。</translation>
</message>
<message>
<source>Reviews still in conflict: {count}</source>
<translation>还有 {count} 条评论有分歧</translation>
</message>
<message>
<source>Reviews that complain about “{aspect}”, {share}, are rated {stars} stars lower.</source>
<translation>“{aspect}”差评率 {share}，这些评论的评分低 {stars} 星。</translation>
</message>
<message>
<source>Reviews to erase from the project for good: {count}.</source>
<translation>将从项目中永久抹除的评论：{count} 条。</translation>
</message>
<message>
<source>Reviews were imported after the accuracy check. Label about {count} more, and it covers those too.</source>
<translation>抽检之后又导入了新评论。再标注约 {count} 条，抽检即可覆盖它们。</translation>
</message>
<message>
<source>Reviews whose labels changed: {count}.</source>
<translation>{count} 条评论的标注有变化。</translation>
</message>
<message>
<source>Reviews whose sentiment it changed: {count}</source>
<translation>情感因此改变的评论：{count} 条</translation>
</message>
<message>
<source>Reviews with labels set by hand: {count}.</source>
<translation>{count} 条评论的标签经过人工确认或更正。</translation>
</message>
<message>
<source>Reviews with the complaint</source>
<translation>差评率</translation>
</message>
<message>
<source>Rises and spikes</source>
<translation>上升与激增</translation>
</message>
<message>
<source>Rising</source>
<translation>正在上升</translation>
</message>
<message>
<source>Row</source>
<translation>行号</translation>
</message>
<message>
<source>Rows</source>
<translation>行</translation>
</message>
<message>
<source>Rows that set no new label were left out: {count}.</source>
<translation>{count} 行没有新的标注，已跳过。</translation>
</message>
<message>
<source>Rows that were not taken as they stand</source>
<translation>未按原样导入的行</translation>
</message>
<message>
<source>Rows with no fingerprint, from a run whose labels are gone: {count}. Only an edit that contradicts the row's scores was taken. To have a whole row taken, empty its source cell and give the file again.</source>
<translation>{count} 行没有 fingerprint，且当时的标注已不在项目中，因此只采纳了与该行分数相矛盾的改动。如需整行采纳，请清空该行的 source 单元格后重新导入。</translation>
</message>
<message>
<source>Rule</source>
<translation>规则</translation>
</message>
<message>
<source>Run</source>
<translation>序号</translation>
</message>
<message>
<source>Run {number}</source>
<translation>第 {number} 次训练</translation>
</message>
<message>
<source>Run {run} was made by LSE Studio {version}, and its labels cannot be made again here exactly as they were. Nothing has changed. Use its terms and settings, and train.</source>
<translation>第 {run} 次训练由 LSE Studio {version} 完成，其标注无法在此原样重现，项目未作任何改动。请沿用其特征词和设置，重新训练。</translation>
</message>
<message>
<source>Runs</source>
<translation>训练记录</translation>
</message>
<message>
<source>Samples and labels</source>
<translation>样本和标注</translation>
</message>
<message>
<source>Save</source>
<translation>保存</translation>
</message>
<message>
<source>Save a copy</source>
<translation>保存副本</translation>
</message>
<message>
<source>Save a copy…</source>
<translation>保存副本…</translation>
</message>
<message>
<source>Save and next</source>
<translation>保存并继续</translation>
</message>
<message>
<source>Save as PNG</source>
<translation>保存为 PNG</translation>
</message>
<message>
<source>Save elsewhere</source>
<translation>另存到别处</translation>
</message>
<message>
<source>Save elsewhere…</source>
<translation>另存到别处…</translation>
</message>
<message>
<source>Save the project elsewhere?</source>
<translation>要把项目另存到别处吗？</translation>
</message>
<message>
<source>Save the sample</source>
<translation>保存样本</translation>
</message>
<message>
<source>Save this view</source>
<translation>保存当前视图</translation>
</message>
<message>
<source>Save this view…</source>
<translation>保存当前视图…</translation>
</message>
<message>
<source>Saved a copy as {file}.</source>
<translation>副本已保存为 {file}。</translation>
</message>
<message>
<source>Saved the chart as {file}.</source>
<translation>图表已保存为 {file}。</translation>
</message>
<message>
<source>Saved the terms as {file}.</source>
<translation>特征词已保存为 {file}。</translation>
</message>
<message>
<source>Saved views</source>
<translation>已保存的视图</translation>
</message>
<message>
<source>Save…</source>
<translation>保存…</translation>
</message>
<message>
<source>Saving a copy</source>
<translation>正在保存副本</translation>
</message>
<message>
<source>Search</source>
<translation>搜索</translation>
</message>
<message>
<source>Search for it</source>
<translation>搜索它</translation>
</message>
<message>
<source>Search for “{text}”</source>
<translation>搜索“{text}”</translation>
</message>
<message>
<source>Search reviews</source>
<translation>搜索评论</translation>
</message>
<message>
<source>Searching</source>
<translation>正在搜索</translation>
</message>
<message>
<source>Searching every review…</source>
<translation>正在搜索全部评论…</translation>
</message>
<message>
<source>Sections</source>
<translation>章节</translation>
</message>
<message>
<source>Seed</source>
<translation>随机种子</translation>
</message>
<message>
<source>Select some words first: drag over them, or hold Shift and press →.</source>
<translation>请先选中文字：用鼠标拖选，或按住 Shift 再按 →。</translation>
</message>
<message>
<source>Selected sentence</source>
<translation>所选句子</translation>
</message>
<message>
<source>Send a sample to a colleague</source>
<translation>发样本给同事</translation>
</message>
<message>
<source>Send a sample…</source>
<translation>发样本…</translation>
</message>
<message>
<source>Sentence</source>
<translation>句子</translation>
</message>
<message>
<source>Sentence loss weight</source>
<translation>句子损失权重</translation>
</message>
<message>
<source>Sentence sentiment</source>
<translation>句子情感</translation>
</message>
<message>
<source>Sentence to label</source>
<translation>待标注的句子</translation>
</message>
<message>
<source>Sentences</source>
<translation>句子</translation>
</message>
<message>
<source>Sentences corrected: {count}. Undo with {keys}.</source>
<translation>已更正 {count} 个句子，按 {keys} 可撤销。</translation>
</message>
<message>
<source>Sentences in context</source>
<translation>句子及上下文</translation>
</message>
<message>
<source>Sentences that lose your labels, as their words are gone: {count}.</source>
<translation>因原文已不存在而失去您的标注的句子：{count} 句。</translation>
</message>
<message>
<source>Sentiment</source>
<translation>情感</translation>
</message>
<message>
<source>Sentiment of the matching sentences</source>
<translation>匹配句子的情感</translation>
</message>
<message>
<source>Sentiment of the new words</source>
<translation>新词的情感</translation>
</message>
<message>
<source>Sentiment words</source>
<translation>情感词</translation>
</message>
<message>
<source>Sentiment words: {changes}</source>
<translation>情感词：{changes}</translation>
</message>
<message>
<source>Sep</source>
<translation>9月</translation>
</message>
<message>
<source>Settings</source>
<translation>设置</translation>
</message>
<message>
<source>Settings for the next run</source>
<translation>下次训练的设置</translation>
</message>
<message>
<source>Several columns of {file} may hold the rating: {columns}. Give --rating one of them, or none.</source>
<translation>{file} 中有多列可能是评分：{columns}。请用 --rating 指定其中之一，或不使用评分。</translation>
</message>
<message>
<source>Share</source>
<translation>占比</translation>
</message>
<message>
<source>Share of opinions with no aspect</source>
<translation>未归入方面的观点占比</translation>
</message>
<message>
<source>Shares are counted from the labels, and some labels are wrong. An accuracy check of {count} or more reviews corrects the shares, and gives their intervals.</source>
<translation>占比按标签统计，而标签难免有误。抽检 {count} 条以上评论，即可校正占比并给出置信区间。</translation>
</message>
<message>
<source>Shares are of the reviews with text.</source>
<translation>各项占比均以有文字的评论为基数。</translation>
</message>
<message>
<source>Shares are of the {count} reviews with text. The other {blank} count for the rating alone.</source>
<translation>各项占比以 {count} 条有文字的评论为基数，其余 {blank} 条只计入评分。</translation>
</message>
<message>
<source>Shares corrected for the model's errors</source>
<translation>校正模型误差后的占比</translation>
</message>
<message>
<source>Shares that moved most: {shares}.</source>
<translation>变动最大的占比：{shares}。</translation>
</message>
<message>
<source>Sheet</source>
<translation>工作表</translation>
</message>
<message>
<source>Sheet: {name}</source>
<translation>工作表：{name}</translation>
</message>
<message>
<source>Short name</source>
<translation>简称</translation>
</message>
<message>
<source>Short names</source>
<translation>简称</translation>
</message>
<message>
<source>Show all reviews</source>
<translation>显示全部评论</translation>
</message>
<message>
<source>Show its reviews</source>
<translation>查看其评论</translation>
</message>
<message>
<source>Show the model's answers</source>
<translation>附上模型的答案</translation>
</message>
<message>
<source>Show the rows</source>
<translation>查看这些行</translation>
</message>
<message>
<source>Shown now</source>
<translation>当前标注</translation>
</message>
<message>
<source>Shrinking the file</source>
<translation>正在缩小文件</translation>
</message>
<message>
<source>Signature terms</source>
<translation>特征词</translation>
</message>
<message>
<source>Since run {number}</source>
<translation>与第 {number} 次训练相比</translation>
</message>
<message>
<source>Since {day}</source>
<translation>{day} 起</translation>
</message>
<message>
<source>Something went wrong</source>
<translation>出错了</translation>
</message>
<message>
<source>Sort the reviews</source>
<translation>评论排序</translation>
</message>
<message>
<source>Split</source>
<translation>拆分</translation>
</message>
<message>
<source>Split a sentence</source>
<translation>拆分句子</translation>
</message>
<message>
<source>Split a theme</source>
<translation>拆分主题</translation>
</message>
<message>
<source>Split at the cursor, or make the selection a sentence</source>
<translation>在光标处拆分，或让选中的文字单独成句</translation>
</message>
<message>
<source>Split the sentence here</source>
<translation>在此拆分句子</translation>
</message>
<message>
<source>Split theme</source>
<translation>拆分主题</translation>
</message>
<message>
<source>Split…</source>
<translation>拆分…</translation>
</message>
<message>
<source>Stars</source>
<translation>星级</translation>
</message>
<message>
<source>Stars disagree with text</source>
<translation>星级与文字不符</translation>
</message>
<message>
<source>Stars lost</source>
<translation>评分降幅（星）</translation>
</message>
<message>
<source>Stars that go with more or fewer complaints on each aspect. A grey bar is not a clear change.</source>
<translation>各方面差评增减所对应的星数。灰色表示变化不明显。</translation>
</message>
<message>
<source>Start a theme from it…</source>
<translation>据此新建主题…</translation>
</message>
<message>
<source>Start a theme from the selection or the sentence</source>
<translation>根据选中的文字或句子新建主题</translation>
</message>
<message>
<source>Start a theme from this sentence…</source>
<translation>用这句话新建主题…</translation>
</message>
<message>
<source>Start over</source>
<translation>重新开始</translation>
</message>
<message>
<source>Starters</source>
<translation>模板</translation>
</message>
<message>
<source>Still running: {job}. If you stop it, your edits and the last model are kept.</source>
<translation>任务尚未完成：{job}。停止后，你的编辑和上一个模型都会保留。</translation>
</message>
<message>
<source>Stop it</source>
<translation>停止</translation>
</message>
<message>
<source>Stop keeping a theme</source>
<translation>不再保留主题</translation>
</message>
<message>
<source>Stop keeping it</source>
<translation>不再保留</translation>
</message>
<message>
<source>Stop the running job?</source>
<translation>要停止当前任务吗？</translation>
</message>
<message>
<source>Stopped: {job}.</source>
<translation>已中止：{job}。</translation>
</message>
<message>
<source>Strongest</source>
<translation>最关键</translation>
</message>
<message>
<source>Strongest explanation</source>
<translation>最关键的解释句</translation>
</message>
<message>
<source>Suggested terms</source>
<translation>推荐词</translation>
</message>
<message>
<source>Suggestions</source>
<translation>推荐词列表</translation>
</message>
<message>
<source>Suggestions appear once a term of this aspect occurs in several reviews.</source>
<translation>本方面有特征词出现在多条评论中之后，这里就会给出推荐词。</translation>
</message>
<message>
<source>Tagging parts of speech</source>
<translation>正在标注词性</translation>
</message>
<message>
<source>Take labels</source>
<translation>导入标注</translation>
</message>
<message>
<source>Take labels from a file</source>
<translation>从文件导入标注</translation>
</message>
<message>
<source>Take labels from a file…</source>
<translation>从文件导入标注…</translation>
</message>
<message>
<source>Take labels from {file}</source>
<translation>从 {file} 导入标注</translation>
</message>
<message>
<source>Take the other person's label</source>
<translation>采用对方的标注</translation>
</message>
<message>
<source>Take them</source>
<translation>导入</translation>
</message>
<message>
<source>Takeaway</source>
<translation>外卖</translation>
</message>
<message>
<source>Taking labels</source>
<translation>正在导入标注</translation>
</message>
<message>
<source>Teach the model your reviewers' slang, or silence a built-in word that misleads it.</source>
<translation>把顾客的流行说法教给模型，或把误导它的内置词设为中性。</translation>
</message>
<message>
<source>Terms do not count inside this phrase.</source>
<translation>特征词出现在这个短语里时不算。</translation>
</message>
<message>
<source>Terms of {name}</source>
<translation>“{name}”的特征词</translation>
</message>
<message>
<source>Terms of {name}: {changes}</source>
<translation>“{name}”的特征词：{changes}</translation>
</message>
<message>
<source>Text: {columns}</source>
<translation>文本：{columns}</translation>
</message>
<message>
<source>That aspect has been removed or merged meanwhile. Choose another.</source>
<translation>该方面刚刚已被删除或合并，请另选一个。</translation>
</message>
<message>
<source>That did not work, through no fault of yours. If it was an edit, it may not have been saved.</source>
<translation>操作未能完成，这不是你的问题。如果刚才是一项修改，它可能没有保存。</translation>
</message>
<message>
<source>That review has been removed.</source>
<translation>这条评论已被删除。</translation>
</message>
<message>
<source>The background process stopped unexpectedly, perhaps for lack of memory. The project is unharmed: try again.</source>
<translation>后台进程意外停止，可能是内存不足。项目没有受损，请重试。</translation>
</message>
<message>
<source>The band is the likely range (95%), and the dashed line the average of all periods.</source>
<translation>色带为 95% 置信区间，虚线为各时段的整体水平。</translation>
</message>
<message>
<source>The change in rating, split up</source>
<translation>评分变化的分解</translation>
</message>
<message>
<source>The charts leave out {reviews} from periods with too few for a trend.</source>
<translation>另有 {reviews}所在时段样本过少，未绘入图中。</translation>
</message>
<message>
<source>The charts show the last {count} periods.</source>
<translation>图中只显示最近 {count} 个时段。</translation>
</message>
<message>
<source>The column {column} has no value “{value}”. Its commonest are: {values}.</source>
<translation>“{column}”列中没有“{value}”。最常见的值有：{values}。</translation>
</message>
<message>
<source>The column {name} cannot group the reviews. Choose one with 2 to {most} different values.</source>
<translation>无法按“{name}”列给评论分组。请选择有 2 至 {most} 个不同取值的列。</translation>
</message>
<message>
<source>The current filter ({count})</source>
<translation>当前筛选（{count}）</translation>
</message>
<message>
<source>The dates can be read in more than one order. Which is it?</source>
<translation>这些日期有多种读法，应该按哪种顺序？</translation>
</message>
<message>
<source>The details are in this log file:
{file}</source>
<translation>详情见日志文件：
{file}</translation>
</message>
<message>
<source>The disk that holds {file} is full or cannot be reached, so the last step was not saved. Everything before it is kept. Free some space, or save the project elsewhere.</source>
<translation>{file} 所在的磁盘已满或无法访问，最后一步没有保存，此前的内容都还在。请腾出空间，或把项目另存到别处。</translation>
</message>
<message>
<source>The drivers need at least {count} reviews with star ratings, not all of them equal.</source>
<translation>分析失分因素需要至少 {count} 条带星级的评论，且星级不全相同。</translation>
</message>
<message>
<source>The explanation “{mark}” is neither 1 nor 0. Give one of them.</source>
<translation>解释句标记“{mark}”既不是 1 也不是 0，请填写其中之一。</translation>
</message>
<message>
<source>The extraction size is a share of a review's sentences: give more than 0 and at most 1.</source>
<translation>抽取比例是一条评论中句子的占比，应大于 0 且不超过 1。</translation>
</message>
<message>
<source>The file ends in the middle of this row.</source>
<translation>文件在这一行中断。</translation>
</message>
<message>
<source>The filter chooses reviews by their verdict, which makes every loss look smaller.</source>
<translation>当前按评价好坏筛选了评论，各项失分都会因此显得偏小。</translation>
</message>
<message>
<source>The findings appear here when training is done.</source>
<translation>训练完成后，结论会显示在这里。</translation>
</message>
<message>
<source>The folder of {file} cannot lock files, so work in it would not be safe. Work on a copy on this computer.</source>
<translation>{file} 所在的文件夹不支持文件锁，在其中工作并不安全。请复制到本机后再使用。</translation>
</message>
<message>
<source>The folder of {file} is read-only, full or out of reach, so the last step was not saved. Everything before it is kept. Save the project elsewhere.</source>
<translation>{file} 所在的文件夹只读、已满或无法访问，最后一步没有保存，此前的内容都还在。请把项目另存到别处。</translation>
</message>
<message>
<source>The groups have too few reviews to judge.</source>
<translation>各分组的评论太少，无法判断。</translation>
</message>
<message>
<source>The import has been undone.</source>
<translation>已撤销导入。</translation>
</message>
<message>
<source>The labels are a model's, and no large enough random sample of these reviews has been checked. The shares are not corrected for its errors: take them as estimates.</source>
<translation>标签由模型给出，这批评论尚未经过足量的随机抽检。各项占比未校正模型误差，应视为估计值。</translation>
</message>
<message>
<source>The labels now come from run {number}.</source>
<translation>现在的标注来自第 {number} 次训练。</translation>
</message>
<message>
<source>The largest share of a review's sentences that may explain it, from 0 to 1. Lower marks fewer.</source>
<translation>一条评论中最多有多大比例的句子可作为解释句，取 0 到 1。越小标得越少。</translation>
</message>
<message>
<source>The method of Fang and others, as published. For comparison.</source>
<translation>Fang 等人发表的原始方法，供对比使用。</translation>
</message>
<message>
<source>The model</source>
<translation>模型</translation>
</message>
<message>
<source>The model has not seen this review.</source>
<translation>模型还没有见过这条评论。</translation>
</message>
<message>
<source>The model is older than the terms</source>
<translation>特征词已修改，模型待更新</translation>
</message>
<message>
<source>The model of run {run} has been deleted: it was old, or it had learned from reviews that are now removed. Train again.</source>
<translation>第 {run} 次训练的模型已删除：或因太旧，或因学习过现已删除的评论。请重新训练。</translation>
</message>
<message>
<source>The model was made by another version of LSE Studio. Train again.</source>
<translation>该模型由另一版本的 LSE Studio 生成。请重新训练。</translation>
</message>
<message>
<source>The model's own weights: above 0 speaks for praise, below 0 for a complaint.</source>
<translation>数字是模型的权重：大于 0 倾向好评，小于 0 倾向差评。</translation>
</message>
<message>
<source>The most common specific complaint is “{theme}”, in {share} of the reviews with text.</source>
<translation>反映最多的具体问题是“{theme}”，占 {share}。</translation>
</message>
<message>
<source>The most criticised aspect is “{aspect}”, in {share} of the reviews with text.</source>
<translation>差评最多的是“{aspect}”，差评率 {share}。</translation>
</message>
<message>
<source>The most praised aspect is “{aspect}”, in {share} of the reviews with text.</source>
<translation>好评最多的是“{aspect}”，好评率 {share}。</translation>
</message>
<message>
<source>The name “{name}” holds a |, which separates aspects in exports. Use / instead.</source>
<translation>名称“{name}”含有 |，导出时它用来分隔方面。请改用 /。</translation>
</message>
<message>
<source>The net promoter score is {score}, likely {low} to {high}: of {answers} answers, {promoters} gave 9 or 10, and {detractors} gave 0 to 6.</source>
<translation>净推荐值为 {score}，可能在 {low} 到 {high} 之间：{answers} 份回答中，{promoters} 份给了 9 或 10 分，{detractors} 份给了 0 到 6 分。</translation>
</message>
<message>
<source>The number of rated reviews to keep must be 0 or more.</source>
<translation>保留评分的评论数不能小于 0。</translation>
</message>
<message>
<source>The order of day and month in column “{column}” of {file} is not clear, as in “{value}”. Give --date-order one of: {orders}, or use --date none.</source>
<translation>无法确定 {file} 的“{column}”列中日和月的顺序，例如“{value}”。请用 --date-order 指定其中之一：{orders}，或使用 --date none。</translation>
</message>
<message>
<source>The periods have too few reviews to judge.</source>
<translation>各时段的评论太少，无法判断。</translation>
</message>
<message>
<source>The points are the {count} aspects that weigh most.</source>
<translation>散点图只绘出影响最大的 {count} 个方面。</translation>
</message>
<message>
<source>The project cannot be created as {file}. Choose another name or place.</source>
<translation>无法将项目创建为 {file}。请换一个名称或位置。</translation>
</message>
<message>
<source>The project is now {file}. Your work is saved there.</source>
<translation>项目现在位于 {file}，你的工作都保存在那里。</translation>
</message>
<message>
<source>The project was made from {file}, so it is not overwritten. Choose another name.</source>
<translation>{file} 是项目的来源文件，不会被覆盖。请换一个文件名。</translation>
</message>
<message>
<source>The published method needs a part-of-speech tagger for English. In the source folder, run: pip install ".[paper]"</source>
<translation>论文方法需要英文词性标注器。请在源代码文件夹中运行：pip install ".[paper]"</translation>
</message>
<message>
<source>The rating is clearly higher in {name}: {value}, against {usual} for the rest.</source>
<translation>{name}的评分明显偏高：{value}，其余为 {usual}。</translation>
</message>
<message>
<source>The rating is clearly lower in {name}: {value}, against {usual} for the rest.</source>
<translation>{name}的评分明显偏低：{value}，其余为 {usual}。</translation>
</message>
<message>
<source>The ratings are all on one side, so sentiment was learned mostly from the wording.</source>
<translation>评分全都偏向一边，因此情感主要从措辞中学习。</translation>
</message>
<message>
<source>The ratings fit more than one scale. Which is it?</source>
<translation>这些评分符合多种分制，应该是哪一种？</translation>
</message>
<message>
<source>The review's columns</source>
<translation>评论的其他列</translation>
</message>
<message>
<source>The reviews are not grouped. Choose a column under “Group by”.</source>
<translation>当前未分组。请在“分组依据”中选择一列。</translation>
</message>
<message>
<source>The reviews have been changed since that import, so it can no longer be undone.</source>
<translation>那次导入之后评论又有改动，因此无法再撤销。</translation>
</message>
<message>
<source>The reviews have changed: train again</source>
<translation>评论有变，请重新训练</translation>
</message>
<message>
<source>The reviews hold no words to learn from, only ratings, emoji or punctuation.</source>
<translation>这些评论只有评分、表情或标点，没有可供学习的文字。</translation>
</message>
<message>
<source>The reviews say too little to propose aspects. Import more, or choose a starter.</source>
<translation>评论内容太少，无法提出方面。请导入更多评论，或选择一个模板。</translation>
</message>
<message>
<source>The row is empty.</source>
<translation>这一行是空的。</translation>
</message>
<message>
<source>The run in use, on {count} sentences of random reviews.</source>
<translation>当前模型在随机评论的 {count} 个句子上的表现。</translation>
</message>
<message>
<source>The same reviews, terms, corrections and settings.</source>
<translation>评论、特征词、更正和设置都相同。</translation>
</message>
<message>
<source>The same seed gives the same model again.</source>
<translation>种子相同，训练出的模型就相同。</translation>
</message>
<message>
<source>The scale of the ratings in column “{column}” of {file} is not clear. Give --scale the best possible rating ({scales}), or use --rating none.</source>
<translation>无法确定 {file} 的“{column}”列的分制。请用 --scale 指定满分（{scales}），或使用 --rating none。</translation>
</message>
<message>
<source>The search was cancelled.</source>
<translation>已取消查找。</translation>
</message>
<message>
<source>The seed must be 0 or more.</source>
<translation>随机种子不能小于 0。</translation>
</message>
<message>
<source>The sentence encoder could not be downloaded ({cause}). Try again, set HF_ENDPOINT to the address of a mirror, or copy {name} from another computer and choose its folder.</source>
<translation>无法下载句子编码器（{cause}）。请重试，或将 HF_ENDPOINT 设为镜像地址，或从另一台电脑复制 {name} 并选择其文件夹。</translation>
</message>
<message>
<source>The sentence encoder in {folder} cannot be loaded ({cause}). Copy or download it again.</source>
<translation>无法加载 {folder} 中的句子编码器（{cause}）。请重新复制或下载。</translation>
</message>
<message>
<source>The sentence encoder's folder</source>
<translation>句子编码器所在的文件夹</translation>
</message>
<message>
<source>The sentence is an explanation, or is not</source>
<translation>设为解释句，或取消</translation>
</message>
<message>
<source>The sentence is positive, neutral or negative</source>
<translation>把句子设为正面、中性或负面</translation>
</message>
<message>
<source>The sentences of “{name}” with any of these words leave for a new theme.</source>
<translation>“{name}”中含有其中任何一个词的句子，会移到新主题。</translation>
</message>
<message>
<source>The sentiment and aspects are right: let the model learn from them, and go on. Key: C</source>
<translation>情感和方面都对：交给模型学习，并转到下一个。快捷键：C</translation>
</message>
<message>
<source>The share of each period's reviews with text.</source>
<translation>在各时段有文字评论中的占比。</translation>
</message>
<message>
<source>The share of its reviews that mention each aspect.</source>
<translation>整体好评和整体差评的评论中，提到各方面的占比。</translation>
</message>
<message>
<source>The share of the reviews with text that complain about each aspect. Only a framed cell differs beyond chance.</source>
<translation>各方面的差评率，以有文字的评论为基数。带框的格子明显偏高（▲）或偏低（▼）。</translation>
</message>
<message>
<source>The share of the reviews with text. An arrow marks a clear change.</source>
<translation>以有文字的评论为基数。带箭头的为明显上升或下降。</translation>
</message>
<message>
<source>The stars lost are worked out from the {count} reviews with both text and a rating.</source>
<translation>评分降幅根据 {count} 条既有文字又有评分的评论算出。</translation>
</message>
<message>
<source>The stars lost come from one regression of the rating on the complaints about all aspects, with labels from models that had not seen the review's rating.</source>
<translation>评分降幅由多元回归估计：因变量为评分，自变量为各方面有无差评。为避免循环论证，所用标签出自未见过该条评论星级的模型。</translation>
</message>
<message>
<source>The stars lost with a complaint on each aspect.</source>
<translation>各方面的差评对应失去的星数。</translation>
</message>
<message>
<source>The stars lost with a complaint, times the share of reviews that have that complaint.</source>
<translation>该方面有差评时的评分降幅，乘以其差评率。</translation>
</message>
<message>
<source>The table shows the groups and aspects that stand out, then the largest.</source>
<translation>表中只列出明显偏高或偏低的，以及评论最多的分组和方面。</translation>
</message>
<message>
<source>The theme that you choose keeps its name, and takes over the rule of “{name}”.</source>
<translation>所选主题保留原名，并接收“{name}”的规则。</translation>
</message>
<message>
<source>The themes join the table once they have been found.</source>
<translation>主题查找完成后会加入表中。</translation>
</message>
<message>
<source>The thorough preset needs packages that are not installed. Run pip install ".[thorough]" in the folder of LSE Studio's source, or choose the default preset.</source>
<translation>“精细”预设所需的软件包尚未安装。请在 LSE Studio 的源代码文件夹中运行 pip install ".[thorough]"，或改用默认预设。</translation>
</message>
<message>
<source>The thorough preset needs the sentence encoder {name}, which is not on this computer. Download it, or give the folder of a copy with --encoder.</source>
<translation>“精细”预设需要句子编码器 {name}，但这台电脑上没有。请下载，或用 --encoder 指定其副本所在的文件夹。</translation>
</message>
<message>
<source>The thorough preset needs {name} ({megabytes} MB), once. It comes from Hugging Face, and no review is sent. If you cannot reach that site, choose a folder that holds a copy.</source>
<translation>“精细”预设需要 {name}（{megabytes} MB），只需下载一次。文件来自 Hugging Face，不会发送任何评论。如果无法访问该网站，请选择存有其副本的文件夹。</translation>
</message>
<message>
<source>The true accuracy lies within each bar, with 95% confidence. “Keywords” uses only the signature terms and sentiment words.</source>
<translation>横线为准确率的 95% 置信区间。“关键词”只使用特征词和情感词。</translation>
</message>
<message>
<source>The window cannot start ({cause}). {advice}</source>
<translation>窗口无法启动（{cause}）。{advice}</translation>
</message>
<message>
<source>The work on {file} was interrupted and has not been saved. Start it again.</source>
<translation>对 {file} 的操作被中断，结果未保存。请重新开始。</translation>
</message>
<message>
<source>Theme</source>
<translation>主题</translation>
</message>
<message>
<source>Themes</source>
<translation>主题</translation>
</message>
<message>
<source>Themes and searches</source>
<translation>主题与搜索词</translation>
</message>
<message>
<source>There are no signature terms to learn from. Choose a starter, or add an aspect and its terms.</source>
<translation>没有可供学习的特征词。请选择模板，或添加方面及其特征词。</translation>
</message>
<message>
<source>There is already an aspect named “{name}”. Choose another name.</source>
<translation>已有名为“{name}”的方面，请换一个名称。</translation>
</message>
<message>
<source>There is no aspect “{name}”. Write none, or any of these, joined by |: {names}.</source>
<translation>没有“{name}”这个方面。请填写 none，或从以下方面中选择并用 | 连接：{names}。</translation>
</message>
<message>
<source>There is no column {name}. The project has: {names}.</source>
<translation>没有“{name}”列。项目中的列有：{names}。</translation>
</message>
<message>
<source>There is no display to open it on. Start lse from a desktop session or over ssh -X, or work without the window: see lse --help.</source>
<translation>没有可用的图形显示。请在桌面会话中或通过 ssh -X 启动 lse，或不用窗口：见 lse --help。</translation>
</message>
<message>
<source>There is no file {file}.</source>
<translation>找不到文件 {file}。</translation>
</message>
<message>
<source>There is no import {number}. The project has: {numbers}.</source>
<translation>没有第 {number} 次导入。项目中有：{numbers}。</translation>
</message>
<message>
<source>There is no kind “{kind}”. Use one of: {kinds}.</source>
<translation>没有“{kind}”这种类型。请使用：{kinds}。</translation>
</message>
<message>
<source>There is no language {name}. Use one of: {names}.</source>
<translation>没有语言 {name}。请使用：{names}。</translation>
</message>
<message>
<source>There is no preset {name}. Use one of: {names}.</source>
<translation>没有预设 {name}。请使用：{names}。</translation>
</message>
<message>
<source>There is no project {file}. Check the path, or import reviews to create it.</source>
<translation>找不到项目 {file}。请检查路径，或导入评论来创建它。</translation>
</message>
<message>
<source>There is no question {name}. The project has: {names}.</source>
<translation>没有问题 {name}。项目中有：{names}。</translation>
</message>
<message>
<source>There is no review text to learn from. Import reviews first.</source>
<translation>没有可供学习的评论文字。请先导入评论。</translation>
</message>
<message>
<source>There is no review {id}. Nothing has been removed.</source>
<translation>没有评论 {id}。未删除任何内容。</translation>
</message>
<message>
<source>There is no saved view {name}. Save one on the Reviews page.</source>
<translation>没有名为“{name}”的视图。请先在“评论”页保存。</translation>
</message>
<message>
<source>There is no section {name}. Use one of: {names}.</source>
<translation>没有名为 {name} 的章节。可用的有：{names}。</translation>
</message>
<message>
<source>There is no sentence on that side to join it to.</source>
<translation>那一侧没有可以合并的句子。</translation>
</message>
<message>
<source>There is no sentiment “{word}”. Use positive, neutral or negative.</source>
<translation>没有“{word}”这种情感。请使用 positive、neutral 或 negative。</translation>
</message>
<message>
<source>There is no table {name}. Use one of: {names}.</source>
<translation>没有表 {name}。请使用：{names}。</translation>
</message>
<message>
<source>These are associations: they do not prove that a complaint causes the lower rating.</source>
<translation>以上为相关关系，不代表因果。</translation>
</message>
<message>
<source>These reviews are too few or too alike to judge: {aspects}.</source>
<translation>以下方面的评论太少或太相似，无法判断：{aspects}。</translation>
</message>
<message>
<source>These reviews have no dates, so nothing can be seen to rise.</source>
<translation>这些评论没有日期，无法判断哪些主题在上升。</translation>
</message>
<message>
<source>These sentences would teach the most. Fix the selected one if it is wrong, then press C.</source>
<translation>这些句子最值得核对。有误就先更正，再按 C 确认。</translation>
</message>
<message>
<source>They appear here when all are read.</source>
<translation>全部读完后会显示在这里。</translation>
</message>
<message>
<source>They are other reviews: add them all</source>
<translation>这些是另外的评论：全部添加</translation>
</message>
<message>
<source>This cannot be undone.</source>
<translation>此操作无法撤销。</translation>
</message>
<message>
<source>This leaves out {reviews} with nothing under “{column}”.</source>
<translation>另有 {reviews}的“{column}”为空，未计入。</translation>
</message>
<message>
<source>This needs a column that groups the reviews, dates, two imports or two saved views.</source>
<translation>需要可分组的列、日期、两次导入或两个已存视图。</translation>
</message>
<message>
<source>This needs a column that sorts these reviews into groups, such as the branch, or a wider filter.</source>
<translation>需要一个能把这些评论分组的列（如门店），或放宽筛选条件。</translation>
</message>
<message>
<source>This needs at least {count} reviews with star ratings, not all of them equal.</source>
<translation>需要至少 {count} 条带星级的评论，且星级不全相同。</translation>
</message>
<message>
<source>This needs both good and bad ratings.</source>
<translation>需要同时有好评和差评。</translation>
</message>
<message>
<source>This needs dates. Import reviews with a date column.</source>
<translation>需要日期。请导入带日期列的评论。</translation>
</message>
<message>
<source>This needs more rated reviews with and without a complaint.</source>
<translation>需要更多带评分的评论，其中既要有差评的，也要有没差评的。</translation>
</message>
<message>
<source>This needs reviews from at least two periods. Choose shorter periods, or a wider filter.</source>
<translation>需要至少两个时段的评论。请选择更短的时段，或放宽筛选。</translation>
</message>
<message>
<source>This review has a rating but no text.</source>
<translation>这条评论只有评分，没有文字。</translation>
</message>
<message>
<source>This review has no labels yet.</source>
<translation>这条评论还没有标注。</translation>
</message>
<message>
<source>This review is in neither Chinese nor English, so the model gave it no labels.</source>
<translation>这条评论既不是中文也不是英文，因此模型没有给它加标签。</translation>
</message>
<message>
<source>This sentence has no word that a theme could be found by. Choose a more specific one.</source>
<translation>这个句子里没有可用来查找主题的词。请选一个更具体的句子。</translation>
</message>
<message>
<source>Thorough</source>
<translation>精细</translation>
</message>
<message>
<source>Title</source>
<translation>标题</translation>
</message>
<message>
<source>To add: {added}. To update: {updated}. There already: {same}.</source>
<translation>将添加 {added} 条，更新 {updated} 条，已存在 {same} 条。</translation>
</message>
<message>
<source>To redo it, import again.</source>
<translation>如需恢复，请重新导入。</translation>
</message>
<message>
<source>Too few of these reviews praise or complain about any one aspect.</source>
<translation>各方面的好评和差评都太少，暂不下结论。</translation>
</message>
<message>
<source>Too few of these reviews say the same thing.</source>
<translation>这些评论里，说同一件事的太少。</translation>
</message>
<message>
<source>Too few reviews make the same complaint to find a theme. Import more, or choose a wider filter.</source>
<translation>提出同一差评的评论太少，找不到主题。请导入更多评论，或放宽筛选条件。</translation>
</message>
<message>
<source>Too few reviews to see what is rising: that takes {count} with dates, and a later week to compare with them.</source>
<translation>评论太少，无法判断哪些主题在上升：至少需要 {count} 条带日期的评论，以及之后一周的评论来比较。</translation>
</message>
<message>
<source>Top complaints</source>
<translation>主要差评</translation>
</message>
<message>
<source>Top praise</source>
<translation>主要好评</translation>
</message>
<message>
<source>Train</source>
<translation>训练</translation>
</message>
<message>
<source>Train a model to see what is praised, what costs stars, and what changed.</source>
<translation>训练模型后，即可看到好评在哪、失分在哪，以及前后的变化。</translation>
</message>
<message>
<source>Train again to bring the labels up to date</source>
<translation>重新训练，更新标注</translation>
</message>
<message>
<source>Train again to see the reasons.</source>
<translation>重新训练后才能查看原因。</translation>
</message>
<message>
<source>Train again to use this term.</source>
<translation>重新训练后才会用到这个特征词。</translation>
</message>
<message>
<source>Train again: earlier labels may change</source>
<translation>重新训练：原有标签可能改变</translation>
</message>
<message>
<source>Train first, so that every review has labels.</source>
<translation>请先训练，让每条评论都有标注。</translation>
</message>
<message>
<source>Train first. Then label a few reviews to see how right it is.</source>
<translation>请先训练，再标注一些评论，看看模型有多准。</translation>
</message>
<message>
<source>Train now</source>
<translation>立即训练</translation>
</message>
<message>
<source>Trained</source>
<translation>训练时间</translation>
</message>
<message>
<source>Training</source>
<translation>训练</translation>
</message>
<message>
<source>Training curve</source>
<translation>训练曲线</translation>
</message>
<message>
<source>Training curves</source>
<translation>训练曲线</translation>
</message>
<message>
<source>Training now</source>
<translation>正在训练</translation>
</message>
<message>
<source>Training runs</source>
<translation>训练记录列表</translation>
</message>
<message>
<source>Trend</source>
<translation>趋势</translation>
</message>
<message>
<source>Trends</source>
<translation>趋势</translation>
</message>
<message>
<source>Try a demo</source>
<translation>试用示例</translation>
</message>
<message>
<source>Try fewer filters or another search.</source>
<translation>请减少筛选条件，或换个词搜索。</translation>
</message>
<message>
<source>Try installing LSE Studio again.</source>
<translation>请尝试重新安装 LSE Studio。</translation>
</message>
<message>
<source>Turn into an aspect…</source>
<translation>转为方面…</translation>
</message>
<message>
<source>Two imports</source>
<translation>两次导入</translation>
</message>
<message>
<source>Two saved views</source>
<translation>两个已存视图</translation>
</message>
<message>
<source>Type a name or a number, then Enter</source>
<translation>输入名称或序号，再按回车</translation>
</message>
<message>
<source>Type a term or paste a list</source>
<translation>输入特征词或粘贴列表</translation>
</message>
<message>
<source>Type a word or paste a list</source>
<translation>输入情感词或粘贴列表</translation>
</message>
<message>
<source>Type or select a word to read the sentences that hold it.</source>
<translation>输入或选中一个词，即可查看含有它的句子。</translation>
</message>
<message>
<source>Undo</source>
<translation>撤销</translation>
</message>
<message>
<source>Undo the import</source>
<translation>撤销导入</translation>
</message>
<message>
<source>Undo the import?</source>
<translation>撤销这次导入？</translation>
</message>
<message>
<source>Undoing the import</source>
<translation>正在撤销导入</translation>
</message>
<message>
<source>Unless it is called corrected, a figure is counted from the labels, errors and all.</source>
<translation>未注明“校正”的数字均直接按标签统计，含有模型误差。</translation>
</message>
<message>
<source>Unpin</source>
<translation>取消置顶</translation>
</message>
<message>
<source>Unpin a quote</source>
<translation>移除原话</translation>
</message>
<message>
<source>Unpin a theme</source>
<translation>取消置顶主题</translation>
</message>
<message>
<source>Unpinned from the report.</source>
<translation>已从报告中移除。</translation>
</message>
<message>
<source>Unrated</source>
<translation>无评分</translation>
</message>
<message>
<source>Until you train, only terms and sentiment words are counted.</source>
<translation>训练之前，只按特征词和情感词统计。</translation>
</message>
<message>
<source>Updated reviews that go back to what they were: {count}.</source>
<translation>恢复原样的已更新评论：{count} 条。</translation>
</message>
<message>
<source>Updated: {fields}.</source>
<translation>更新内容：{fields}。</translation>
</message>
<message>
<source>Use a run's terms and settings</source>
<translation>沿用某次训练的特征词和设置</translation>
</message>
<message>
<source>Use its terms and settings</source>
<translation>沿用其特征词和设置</translation>
</message>
<message>
<source>Use the current model: earlier labels stay</source>
<translation>使用当前模型：原有标签不变</translation>
</message>
<message>
<source>Use the selected proposals</source>
<translation>使用选中的建议</translation>
</message>
<message>
<source>Values</source>
<translation>取值</translation>
</message>
<message>
<source>Version {version}, under the MIT licence. Built with Qt, under the LGPL.

The models follow Fang, Huang and Zhu (2013) on latent sentiment explanations, and McDonald and others (2007) on joint review and sentence labels.</source>
<translation>版本 {version}，以 MIT 许可证发布。基于 Qt 构建，Qt 以 LGPL 授权。

模型依据 Fang、Huang 和 Zhu（2013）的潜在情感解释方法，以及 McDonald 等人（2007）的评论与句子联合标注方法。</translation>
</message>
<message>
<source>View</source>
<translation>视图</translation>
</message>
<message>
<source>Week</source>
<translation>周</translation>
</message>
<message>
<source>Week of {day}</source>
<translation>{day} 当周</translation>
</message>
<message>
<source>Weight on the average rating</source>
<translation>对平均评分的拖累</translation>
</message>
<message>
<source>What changed</source>
<translation>前后变化</translation>
</message>
<message>
<source>What changed since run {number}</source>
<translation>与第 {number} 次训练相比的变化</translation>
</message>
<message>
<source>What costs stars</source>
<translation>失分因素</translation>
</message>
<message>
<source>What do you want to hear about?</source>
<translation>你想了解哪些方面？</translation>
</message>
<message>
<source>What each side talks about</source>
<translation>好评和差评各在谈什么</translation>
</message>
<message>
<source>What happened</source>
<translation>说明</translation>
</message>
<message>
<source>What is it about? Choose none, one or several.</source>
<translation>它在谈哪些方面？可不选，也可多选。</translation>
</message>
<message>
<source>What should be done? This opens the report.</source>
<translation>建议采取什么行动？这段话会放在报告开头。</translation>
</message>
<message>
<source>What the thorough preset has cached on this computer is cleared. Your files, exports and copies of the project still hold the text, and importing such a file brings it back.</source>
<translation>精细预设在本机的缓存会被清空。您的原文件、导出文件和项目副本中仍有这些文字，再次导入这类文件会使其恢复。</translation>
</message>
<message>
<source>What those opinions talk about, with the terms that signal it.</source>
<translation>这些观点谈到的话题及其特征词。</translation>
</message>
<message>
<source>What you write here is kept in the project.</source>
<translation>此处填写的内容会保存在项目中。</translation>
</message>
<message>
<source>Where it differs</source>
<translation>分组差异</translation>
</message>
<message>
<source>Which column holds the rating?</source>
<translation>哪一列是评分？</translation>
</message>
<message>
<source>Which column holds the review text?</source>
<translation>哪一列是评论正文？</translation>
</message>
<message>
<source>Which sheet holds the reviews?</source>
<translation>评论在哪个工作表里？</translation>
</message>
<message>
<source>Whole change</source>
<translation>总变化</translation>
</message>
<message>
<source>Why</source>
<translation>依据</translation>
</message>
<message>
<source>Widen it on the Reviews page.</source>
<translation>请在“评论”页放宽筛选。</translation>
</message>
<message>
<source>With a complaint</source>
<translation>含差评内容</translation>
</message>
<message>
<source>With a note</source>
<translation>有备注</translation>
</message>
<message>
<source>With so few reviews, labels rest mostly on the signature terms and built-in words.</source>
<translation>评论较少，标注主要依靠特征词和内置情感词。</translation>
</message>
<message>
<source>With text</source>
<translation>有文字</translation>
</message>
<message>
<source>With the current model. The earlier labels stay as they are.</source>
<translation>使用当前模型，原有标签保持不变。</translation>
</message>
<message>
<source>Withdraw correction</source>
<translation>撤回更正</translation>
</message>
<message>
<source>Withdraw this review's corrections</source>
<translation>撤回这条评论的更正</translation>
</message>
<message>
<source>Words</source>
<translation>词语</translation>
</message>
<message>
<source>Workplaces</source>
<translation>职场</translation>
</message>
<message>
<source>Worse than usual</source>
<translation>明显差于整体</translation>
</message>
<message>
<source>Writing the report</source>
<translation>正在生成报告</translation>
</message>
<message>
<source>Written from {first} to {last}</source>
<translation>评论日期：{first} 至 {last}</translation>
</message>
<message>
<source>Wrote the report to {file}.</source>
<translation>报告已写入 {file}。</translation>
</message>
<message>
<source>Wrote {count} rows to {file}.</source>
<translation>已将 {count} 行写入 {file}。</translation>
</message>
<message>
<source>Wrote {count} sentences to {file}. When it comes back, choose Together, Take labels from a file.</source>
<translation>已把 {count} 个句子写入 {file}。收回后，请在“协作”菜单中选择“从文件导入标注”。</translation>
</message>
<message>
<source>Year, month, day</source>
<translation>年、月、日</translation>
</message>
<message>
<source>You</source>
<translation>你</translation>
</message>
<message>
<source>You already have aspects</source>
<translation>项目中已有方面</translation>
</message>
<message>
<source>You have kept or dismissed a theme named “{name}”. Choose another name.</source>
<translation>已保留或忽略了名为“{name}”的主题。请换一个名称。</translation>
</message>
<message>
<source>Your colleague gets random sentences in their reviews, and never your labels. Up to half are sentences that you have labelled, so that your agreement can be measured.</source>
<translation>同事会收到随机抽取的句子及其所在的评论，看不到你的标注。其中最多一半是你标注过的句子，用来衡量你们的一致性。</translation>
</message>
<message>
<source>Your colleague's name; leave it empty if the labels are your own</source>
<translation>同事的姓名；如果是你自己的标注，请留空</translation>
</message>
<message>
<source>Your columns</source>
<translation>原始列</translation>
</message>
<message>
<source>Your corrections or notes on {labelled} of them are erased too.</source>
<translation>其中 {labelled} 条上的更正或备注也会一并抹除。</translation>
</message>
<message>
<source>Your name</source>
<translation>你的姓名</translation>
</message>
<message>
<source>Your name…</source>
<translation>你的姓名…</translation>
</message>
<message>
<source>Your sentiment words</source>
<translation>你的情感词</translation>
</message>
<message>
<source>a clear opinion</source>
<translation>观点明确</translation>
</message>
<message>
<source>black/blank + screen -trailer</source>
<translation>没人/无人 + 安装 -电话</translation>
</message>
<message>
<source>excluded</source>
<translation>已排除</translation>
</message>
<message>
<source>excluded, no term</source>
<translation>已排除，不含特征词</translation>
</message>
<message>
<source>from none in {size} before</source>
<translation>此前 {size} 条中从未出现</translation>
</message>
<message>
<source>from {share} before</source>
<translation>此前为 {share}</translation>
</message>
<message>
<source>in contrast to “{text}”</source>
<translation>与“{text}”转折</translation>
</message>
<message>
<source>in two aspects</source>
<translation>属于多个方面</translation>
</message>
<message>
<source>its aspect</source>
<translation>所谈的方面</translation>
</message>
<message>
<source>its length</source>
<translation>句子长度</translation>
</message>
<message>
<source>its meaning as a whole</source>
<translation>整句的意思</translation>
</message>
<message>
<source>its place in the review</source>
<translation>在评论中的位置</translation>
</message>
<message>
<source>negative</source>
<translation>负面</translation>
</message>
<message>
<source>neutral</source>
<translation>中性</translation>
</message>
<message>
<source>never occurs</source>
<translation>从未出现</translation>
</message>
<message>
<source>new</source>
<translation>新</translation>
</message>
<message>
<source>next to “{text}”</source>
<translation>紧邻“{text}”</translation>
</message>
<message>
<source>positive</source>
<translation>正面</translation>
</message>
<message>
<source>the column it was written in</source>
<translation>它所在的列</translation>
</message>
<message>
<source>the date</source>
<translation>日期</translation>
</message>
<message>
<source>the rating</source>
<translation>评分</translation>
</message>
<message>
<source>the review's side</source>
<translation>整条评论的倾向</translation>
</message>
<message>
<source>the text</source>
<translation>正文</translation>
</message>
<message>
<source>the week of {day}</source>
<translation>{day} 当周</translation>
</message>
<message>
<source>the whole review is {label}</source>
<translation>整条评论为 {label}</translation>
</message>
<message>
<source>tv/chromecast</source>
<translation>支架/高空</translation>
</message>
<message>
<source>with</source>
<translation>与</translation>
</message>
<message>
<source>you</source>
<translation>你</translation>
</message>
<message>
<source>{aspect} ({side}) {move}</source>
<translation>{aspect}（{side}）{move}</translation>
</message>
<message>
<source>{count} ({share})</source>
<translation>{count}（{share}）</translation>
</message>
<message>
<source>{count} chosen</source>
<translation>已选 {count} 条</translation>
</message>
<message>
<source>{count} chosen reviews</source>
<translation>已选的 {count} 条评论</translation>
</message>
<message>
<source>{count} columns: {names}</source>
<translation>{count} 列：{names}</translation>
</message>
<message>
<source>{count} figures stand out in all.</source>
<translation>共有 {count} 项指标明显偏高或偏低。</translation>
</message>
<message>
<source>{count} files</source>
<translation>{count} 个文件</translation>
</message>
<message>
<source>{count} in other languages are left out</source>
<translation>另有 {count} 条其他语言的评论未计入</translation>
</message>
<message>
<source>{count} new ones are left out until they are labelled</source>
<translation>{count} 条新评论尚未标注，暂不计入</translation>
</message>
<message>
<source>{count} of the {total} training reviews are in neither Chinese nor English. Such reviews get no labels.</source>
<translation>用于训练的 {total} 条评论中，有 {count} 条既不是中文也不是英文。这类评论不会加标签。</translation>
</message>
<message>
<source>{count} random reviews were labelled without sight of the model's answers. Corrected by them, {corrected} of the reviews with text complain about “{aspect}”, against {share} by the labels. The range is a 95% interval.</source>
<translation>已随机抽取 {count} 条评论人工盲标。据此校正后，“{aspect}”差评率为 {corrected}，校正前为 {share}。括号内为 95% 置信区间。</translation>
</message>
<message>
<source>{count} reviews</source>
<translation>{count} 条评论</translation>
</message>
<message>
<source>{count} rows</source>
<translation>{count} 行</translation>
</message>
<message>
<source>{count} shares changed clearly in all.</source>
<translation>共有 {count} 项占比变化明显。</translation>
</message>
<message>
<source>{count} shares differ clearly in all.</source>
<translation>共有 {count} 项占比差异明显。</translation>
</message>
<message>
<source>{count} · {corrected}</source>
<translation>{count} · {corrected}</translation>
</message>
<message>
<source>{done} checked. Train to learn from them.</source>
<translation>已核查 {done} 条，可以重新训练了。</translation>
</message>
<message>
<source>{done} of {total} labelled</source>
<translation>已标注 {done} 句，共 {total} 句</translation>
</message>
<message>
<source>{figure}; likely {low} to {high}</source>
<translation>{figure}；95% 区间为 {low} 至 {high}</translation>
</message>
<message>
<source>{file} already exists. Choose another name.</source>
<translation>{file} 已存在，请换一个名称。</translation>
</message>
<message>
<source>{file} cannot be created: {cause}. Choose another place.</source>
<translation>无法创建 {file}：{cause}。请选择其他位置。</translation>
</message>
<message>
<source>{file} cannot be opened: {cause}.</source>
<translation>无法打开 {file}：{cause}。</translation>
</message>
<message>
<source>{file} cannot be read as {encoding}. Give --encoding one of {choices}.</source>
<translation>无法按 {encoding} 读取 {file}。请用 --encoding 指定其中之一：{choices}。</translation>
</message>
<message>
<source>{file} cannot be written. Choose another place.</source>
<translation>无法写入 {file}。请选择其他位置。</translation>
</message>
<message>
<source>{file} cannot be written: {cause}. Close it in other programs, or choose another place.</source>
<translation>无法写入 {file}：{cause}。请在其他程序中关闭它，或选择其他位置。</translation>
</message>
<message>
<source>{file} does not fit in this computer's memory. Save it as CSV or JSON Lines.</source>
<translation>这台电脑的内存装不下 {file}。请另存为 CSV 或 JSON Lines。</translation>
</message>
<message>
<source>{file} does not say who labelled it. Give the name.</source>
<translation>{file} 没有注明标注人，请填写姓名。</translation>
</message>
<message>
<source>{file} has a line of more than {limit:,} characters. Save it with a review on each line.</source>
<translation>{file} 中有一行超过 {limit:,} 个字符。请按每行一条评论保存。</translation>
</message>
<message>
<source>{file} has been changed since it was written, so it is not overwritten. Write to another folder.</source>
<translation>{file} 在生成后被改动过，不会被覆盖。请输出到其他文件夹。</translation>
</message>
<message>
<source>{file} has been closed.</source>
<translation>{file} 已关闭。</translation>
</message>
<message>
<source>{file} has been deleted, replaced or moved to another disk, so nothing more can be saved in it. Your work so far is still open: save it elsewhere before you close it.</source>
<translation>{file} 已被删除、替换或移到其他磁盘，无法继续保存。此前的工作仍在窗口中，请在关闭前另存到别处。</translation>
</message>
<message>
<source>{file} has been deleted, replaced or moved to another disk. This window may hold the only copy of your work.</source>
<translation>{file} 已被删除、替换或移到其他磁盘。这个窗口里的可能是你工作的唯一一份。</translation>
</message>
<message>
<source>{file} has columns or notes that were added to it, so it is not overwritten. Write to another place.</source>
<translation>{file} 中有后来添加的列或备注，不会被覆盖。请输出到别处。</translation>
</message>
<message>
<source>{file} has had no other labels than these, so nothing has changed.</source>
<translation>{file} 只有这一套标注，没有可比较的变化。</translation>
</message>
<message>
<source>{file} has more than {limit:,} columns. Remove those that you do not need.</source>
<translation>{file} 超过 {limit:,} 列。请删除不需要的列。</translation>
</message>
<message>
<source>{file} has no aspects to report on. Add some, and train again.</source>
<translation>{file} 没有可报告的方面。请添加方面后重新训练。</translation>
</message>
<message>
<source>{file} has no column “{column}”. Give --{option} one of: {columns}.</source>
<translation>{file} 没有“{column}”列。请用 --{option} 指定其中之一：{columns}。</translation>
</message>
<message>
<source>{file} has no header with the columns {columns}. Name them in its first row.</source>
<translation>{file} 没有包含 {columns} 列的表头。请在第一行写上列名。</translation>
</message>
<message>
<source>{file} has no model yet. Train it first.</source>
<translation>{file} 还没有模型，请先训练。</translation>
</message>
<message>
<source>{file} has no reviews to learn from. Import some first.</source>
<translation>{file} 没有可供学习的评论，请先导入。</translation>
</message>
<message>
<source>{file} has no run {run}.</source>
<translation>{file} 没有第 {run} 次训练的记录。</translation>
</message>
<message>
<source>{file} has no sheet “{sheet}”. Give --sheet one of: {sheets}.</source>
<translation>{file} 没有工作表“{sheet}”。请用 --sheet 指定其中之一：{sheets}。</translation>
</message>
<message>
<source>{file} has several sheets that may hold reviews: {sheets}. Choose one with --sheet.</source>
<translation>{file} 有多个工作表可能含有评论：{sheets}。请用 --sheet 选择一个。</translation>
</message>
<message>
<source>{file} has two columns for {name}. Remove or rename one.</source>
<translation>{file} 中有两列都是 {name}。请删除或重命名其中一列。</translation>
</message>
<message>
<source>{file} holds edits that are not in the project, so it is not overwritten. Take them with lse labels, or write to another place.</source>
<translation>{file} 中有尚未导入项目的修改，不会被覆盖。请用 lse labels 导入这些修改，或输出到别处。</translation>
</message>
<message>
<source>{file} holds more than {limit:,} MB, the limit for its format. Save it as CSV or JSON Lines.</source>
<translation>{file} 超过了这种格式的上限 {limit:,} MB。请另存为 CSV 或 JSON Lines。</translation>
</message>
<message>
<source>{file} holds no labels. Give it rows with a sentiment or aspects column.</source>
<translation>{file} 中没有标注。请提供带 sentiment 或 aspects 列的行。</translation>
</message>
<message>
<source>{file} holds no reviews.</source>
<translation>{file} 中没有评论。</translation>
</message>
<message>
<source>{file} holds no reviews: {empty} rows are empty and {unreadable} unreadable. Check the text column.</source>
<translation>{file} 中没有评论：{empty} 行为空，{unreadable} 行无法读取。请检查正文列。</translation>
</message>
<message>
<source>{file} holds your corrections or other work, so it is not replaced. Write to another folder, or update it with lse import and lse train.</source>
<translation>{file} 中有你的更正或其他修改，不能替换它。请写入其他文件夹，或用 lse import 和 lse train 更新它。</translation>
</message>
<message>
<source>{file} is a project, but no sample. Choose the file that you sent.</source>
<translation>{file} 是项目而不是样本，请选择你发出去的那个文件。</translation>
</message>
<message>
<source>{file} is a project, so it is not overwritten. Choose another name.</source>
<translation>{file} 是项目文件，不能覆盖它。请换一个名称。</translation>
</message>
<message>
<source>{file} is a sample to label, and is not trained. Send it back.</source>
<translation>{file} 是供标注的样本，不能训练。标完后请发回。</translation>
</message>
<message>
<source>{file} is being read, so it is not overwritten. Write to another place.</source>
<translation>正在读取 {file}，不能覆盖它。请写入其他位置。</translation>
</message>
<message>
<source>{file} is damaged, or not text in a known encoding. Choose one with --encoding: with utf-8, only the damaged rows are lost.</source>
<translation>{file} 已损坏，或不是已知编码的文本。请用 --encoding 选择编码：选 utf-8 时只会丢失损坏的行。</translation>
</message>
<message>
<source>{file} is damaged, protected by a password or not a workbook. Open it and save it again as xlsx or CSV.</source>
<translation>{file} 已损坏、设有密码或不是工作簿。请打开它，另存为 xlsx 或 CSV。</translation>
</message>
<message>
<source>{file} is damaged. Ask your colleague to send it again.</source>
<translation>{file} 已损坏。请让同事重新发送。</translation>
</message>
<message>
<source>{file} is damaged. Restore it from a backup, or import the reviews into a new project.</source>
<translation>{file} 已损坏。请从备份恢复，或把评论导入新项目。</translation>
</message>
<message>
<source>{file} is in the trash, and will be gone when that is emptied.</source>
<translation>{file} 在回收站里，清空回收站后就会消失。</translation>
</message>
<message>
<source>{file} is in use by another program. Try again when that has finished.</source>
<translation>{file} 正被其他程序使用，请稍后再试。</translation>
</message>
<message>
<source>{file} is nested too deeply to be a list of reviews.</source>
<translation>{file} 嵌套太深，不像是评论列表。</translation>
</message>
<message>
<source>{file} is not a table or plain text. Save it as CSV or xlsx, or choose its encoding with --encoding.</source>
<translation>{file} 不是表格或纯文本。请另存为 CSV 或 xlsx，或用 --encoding 选择编码。</translation>
</message>
<message>
<source>{file} is not an LSE Studio project. Choose a .lse file, or import reviews into a new project.</source>
<translation>{file} 不是 LSE Studio 项目。请选择 .lse 文件，或把评论导入新项目。</translation>
</message>
<message>
<source>{file} is not an earlier result, so it is not overwritten. Write to another folder.</source>
<translation>{file} 不是先前的分析结果，不能覆盖它。请写入其他文件夹。</translation>
</message>
<message>
<source>{file} is not an ordinary file. Give the name of a file to write.</source>
<translation>{file} 不是普通文件。请给出要写入的文件名。</translation>
</message>
<message>
<source>{file} is not valid JSON at line {line}, column {column}. Mend it there, or export it again.</source>
<translation>{file} 第 {line} 行第 {column} 列不是有效的 JSON。请修正该处，或重新导出。</translation>
</message>
<message>
<source>{file} names no aspect. Add rows such as: room,bed</source>
<translation>{file} 中没有任何方面。请添加这样的行：房间,床</translation>
</message>
<message>
<source>{file} or its folder is read-only, so nothing can be saved in it. Work on a copy in a folder of your own.</source>
<translation>{file} 或其所在文件夹是只读的，无法保存。请复制到你自己的文件夹后再使用。</translation>
</message>
<message>
<source>{file} was changed too much while it was being read. Try again.</source>
<translation>{file} 在读取期间变动太大，请重试。</translation>
</message>
<message>
<source>{file} was saved by a newer LSE Studio. Update the program to open it.</source>
<translation>{file} 由更新版本的 LSE Studio 保存。请升级程序后再打开。</translation>
</message>
<message>
<source>{file} was trained meanwhile. Import again.</source>
<translation>{file} 在此期间进行了训练。请重新导入。</translation>
</message>
<message>
<source>{file}, row {row}: {reason}</source>
<translation>{file} 第 {row} 行：{reason}</translation>
</message>
<message>
<source>{file}: end the name with .csv or .xlsx, to choose the format.</source>
<translation>{file}：文件名应以 .csv 或 .xlsx 结尾，以确定格式。</translation>
</message>
<message>
<source>{file}: end the name with .csv, .xlsx or .lse, to choose the format.</source>
<translation>{file}：文件名请以 .csv、.xlsx 或 .lse 结尾，以确定格式。</translation>
</message>
<message>
<source>{file}: end the name with .csv.</source>
<translation>{file}：文件名应以 .csv 结尾。</translation>
</message>
<message>
<source>{file}: end the name with .jsonl.</source>
<translation>{file}：文件名请以 .jsonl 结尾。</translation>
</message>
<message>
<source>{file}: end the report's name with .html, or in the window and lse report with .pdf.</source>
<translation>{file}：报告的文件名须以 .html 结尾；在窗口和 lse report 中也可用 .pdf。</translation>
</message>
<message>
<source>{file}: {read} rows read, {added} added, {duplicate} duplicate, {empty} empty, {unreadable} unreadable.</source>
<translation>{file}：读取 {read} 行，添加 {added} 行，重复 {duplicate} 行，空白 {empty} 行，无法读取 {unreadable} 行。</translation>
</message>
<message>
<source>{file}: {read} rows read, {added} added, {updated} updated, {duplicate} duplicate, {empty} empty, {unreadable} unreadable.</source>
<translation>{file}：读取 {read} 行，添加 {added} 行，更新 {updated} 行，重复 {duplicate} 行，空白 {empty} 行，无法读取 {unreadable} 行。</translation>
</message>
<message>
<source>{file}: {reason}</source>
<translation>{file}：{reason}</translation>
</message>
<message>
<source>{first} · {second}</source>
<translation>{first} · {second}</translation>
</message>
<message>
<source>{first}, {second}</source>
<translation>{first}、{second}</translation>
</message>
<message>
<source>{folder} is not a copy of the sentence encoder {name}: it lacks {files}.</source>
<translation>{folder} 不是句子编码器 {name} 的副本：缺少 {files}。</translation>
</message>
<message>
<source>{gap} ({low} to {high})</source>
<translation>{gap}（{low} 至 {high}）</translation>
</message>
<message>
<source>{job} starts when the running job is done.</source>
<translation>已排队：{job}。当前任务完成后开始。</translation>
</message>
<message>
<source>{label} (corrected)</source>
<translation>{label}（已更正）</translation>
</message>
<message>
<source>{letter} is “{name}”: {reviews}.</source>
<translation>{letter} 为“{name}”，共 {reviews}。</translation>
</message>
<message>
<source>{minutes} min left</source>
<translation>还剩 {minutes} 分钟</translation>
</message>
<message>
<source>{month} {year}</source>
<translation>{year}年{month}</translation>
</message>
<message>
<source>{name} in {count}</source>
<translation>{name} {count} 条</translation>
</message>
<message>
<source>{name} is neither a file nor a starter. Give a CSV with the columns aspect,term, or one of: {starters}.</source>
<translation>{name} 既不是文件，也不是模板。请提供含 aspect,term 两列的 CSV，或使用：{starters}。</translation>
</message>
<message>
<source>{name}: {count} terms</source>
<translation>{name}：{count} 个特征词</translation>
</message>
<message>
<source>{name}: {detail}</source>
<translation>{name}：{detail}</translation>
</message>
<message>
<source>{plain} But a different mix by {column} hides a clear change: at the same mix, it goes from {before} to {after}.</source>
<translation>{plain}但这是受“{column}”结构变化的影响：按相同结构计算，则由 {before}变为 {after}，变化明显。</translation>
</message>
<message>
<source>{plain} That is mostly a different mix by {column}: at the same mix, it is {before} and then {after}.</source>
<translation>{plain}这主要来自“{column}”结构的变化：按相同结构计算，前后分别为 {before}和 {after}。</translation>
</message>
<message>
<source>{rating} of 5 stars</source>
<translation>{rating} 星（满分 5 星）</translation>
</message>
<message>
<source>{reviews} reviews, in {seconds} seconds.</source>
<translation>{reviews} 条评论，用时 {seconds} 秒。</translation>
</message>
<message>
<source>{reviews}, {count} with text</source>
<translation>{reviews}，其中 {count} 条有文字</translation>
</message>
<message>
<source>{rise} {share} of them are from {column} “{group}”, which has {usual} of all reviews then.</source>
<translation>{rise}其中 {share}来自 {column}“{group}”，而它只占同期评论的 {usual}。</translation>
</message>
<message>
<source>{seconds} s left</source>
<translation>还剩 {seconds} 秒</translation>
</message>
<message>
<source>{share} ({count} of {size})</source>
<translation>{share}（{count}/{size} 条）</translation>
</message>
<message>
<source>{share} ({low}–{high})</source>
<translation>{share}（{low}–{high}）</translation>
</message>
<message>
<source>{share} by the labels, {corrected} once corrected</source>
<translation>按标签统计为 {share}，校正后为 {corrected}</translation>
</message>
<message>
<source>{share} of the reviews with text</source>
<translation>占有文字评论的 {share}</translation>
</message>
<message>
<source>{share} of the reviews with text make a complaint that falls under no aspect.</source>
<translation>{share}的评论含有未归入任何方面的差评。</translation>
</message>
<message>
<source>{share} of {reviews}</source>
<translation>{reviews}中的 {share}</translation>
</message>
<message>
<source>{shown} of {total}</source>
<translation>{shown} 条，共 {total} 条</translation>
</message>
<message>
<source>{stars} stars lost ({low} to {high}), in {share} of reviews</source>
<translation>评分低 {stars} 星（{low} 至 {high}），见于 {share} 的评论</translation>
</message>
<message>
<source>{text} (term)</source>
<translation>{text}（特征词）</translation>
</message>
<message>
<source>{total} labels by {name}. Agree: {agree}. Change what is shown: {change}. Conflicts to decide: {conflict}.</source>
<translation>{name}的标注共 {total} 条：{agree} 条一致，{change} 条会改动当前标注，{conflict} 条有分歧待裁定。</translation>
</message>
<message>
<source>{value} ({reviews})</source>
<translation>{value}（{reviews}）</translation>
</message>
<message>
<source>{what} are clearly more common in {name}: {value}, against {usual} for the rest.</source>
<translation>{name}的{what}明显偏高：{value}，其余为 {usual}。</translation>
</message>
<message>
<source>{what} are clearly rarer in {name}: {value}, against {usual} for the rest.</source>
<translation>{name}的{what}明显偏低：{value}，其余为 {usual}。</translation>
</message>
<message>
<source>{what} fell from {before} in {earlier} to {after} in {later}.</source>
<translation>{what}明显下降：{earlier}为 {before}，{later}降至 {after}。</translation>
</message>
<message>
<source>{what} rose from {before} in {earlier} to {after} in {later}.</source>
<translation>{what}明显上升：{earlier}为 {before}，{later}升至 {after}。</translation>
</message>
<message>
<source>{what}: clearly higher in B, at {b} against {a} in A.</source>
<translation>B 的{what}明显偏高：{b}，A 为 {a}。</translation>
</message>
<message>
<source>{what}: clearly lower in B, at {b} against {a} in A.</source>
<translation>B 的{what}明显偏低：{b}，A 为 {a}。</translation>
</message>
<message>
<source>{what}: no clear difference, at {b} in B and {a} in A.</source>
<translation>{what}无明显差异：B 为 {b}，A 为 {a}。</translation>
</message>
<message>
<source>{what}: {before} in {earlier} and {after} in {later}, which is no clear change.</source>
<translation>{what}无明显变化：{earlier}为 {before}，{later}为 {after}。</translation>
</message>
<message>
<source>“{name}”</source>
<translation>“{name}”</translation>
</message>
<message>
<source>“{name}” cannot be a person's name here. Give up to {most} characters, without |.</source>
<translation>“{name}”不能用作姓名。请输入不超过 {most} 个字符，且不含 |。</translation>
</message>
<message>
<source>“{name}” has no labelled reviews here. Choose another, or a wider filter.</source>
<translation>当前范围内没有“{name}”的已标注评论。请另选一项，或放宽筛选。</translation>
</message>
<message>
<source>“{start}” to “{end}” is not a span of the review. Give numbers with 0 &lt;= start &lt; end &lt;= {length}.</source>
<translation>“{start}”至“{end}”不是这条评论中的范围。请填写满足 0 &lt;= start &lt; end &lt;= {length} 的数字。</translation>
</message>
<message>
<source>“{term}” is now a term of {name}. It counts from the next training.</source>
<translation>已把“{term}”添加为{name}的特征词，下次训练起生效。</translation>
</message>
<message>
<source>“{text}” is not a number that this setting takes.</source>
<translation>“{text}”不是这项设置可用的数字。</translation>
</message>
<message>
<source>“{theme}” (complaint)</source>
<translation>差评主题“{theme}”占比</translation>
</message>
<message>
<source>“{theme}” (praise)</source>
<translation>好评主题“{theme}”占比</translation>
</message>
<message>
<source>“{theme}” has been rising since {since}: {share} of the reviews with text, {before}.</source>
<translation>“{theme}”自 {since} 起明显增多：占 {share}，{before}。</translation>
</message>
<message>
<source>“{theme}” spiked from {since} to {until}, to {share} of the reviews with text, {before}. It has since eased.</source>
<translation>“{theme}”在 {since} 至 {until} 期间明显增多：占 {share}，{before}。此后已回落。</translation>
</message>
<message>
<source>“{word}” is now a sentiment word. It counts from the next training.</source>
<translation>已把“{word}”添加为情感词，下次训练起生效。</translation>
</message>
<message>
<source>↑ Rising</source>
<translation>↑ 上升</translation>
</message>
<message>
<source>↑ Spiked</source>
<translation>↑ 曾激增</translation>
</message>
<message>
<source>≈ is from a sample. Counting every review…</source>
<translation>≈ 表示抽样估计，正在统计全部评论…</translation>
</message>
</context>
</TS>

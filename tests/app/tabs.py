"""The tabs within a page."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QTabBar


def open_tab(page, title):
    tabs = page.findChild(QTabBar)
    [place] = [place for place in range(tabs.count()) if tabs.tabText(place) == title]
    QTest.mouseClick(tabs, Qt.MouseButton.LeftButton, pos=tabs.tabRect(place).center())
    QApplication.processEvents()

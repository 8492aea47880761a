"""The window's words in the analyst's language. Every text, the core's too, is in one Qt context."""

from importlib.resources import files

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator
from PySide6.QtGui import QFontDatabase

from lse_core.support.messages import Message

CONTEXT = "LSE"
LANGUAGES = {"en": "English", "zh": "简体中文"}


def tr(template: str, /, **values: object) -> str:
    """Translate `template`, then fill in its `{names}`."""
    translated = QCoreApplication.translate(CONTEXT, template)
    return translated.format(**values) if values else translated


def translate(message: Message) -> str:
    values = {name: translate(value) if isinstance(value, Message) else value for name, value in message.values.items()}
    return tr(message.template).format(**values)


def system_language() -> str:
    return "zh" if QLocale.system().language() == QLocale.Language.Chinese else "en"


def has_chinese_font() -> bool:
    return bool(QFontDatabase.families(QFontDatabase.WritingSystem.SimplifiedChinese))


def install_language(choice: str) -> None:
    """Use "en" or "zh" for all later texts; "" follows the system. Without a Chinese font, only English can be read."""
    application = QCoreApplication.instance()
    assert application is not None
    for translator in application.findChildren(QTranslator):
        application.removeTranslator(translator)
        translator.deleteLater()
    chinese = (choice or system_language()) == "zh" and has_chinese_font()
    QLocale.setDefault(QLocale("zh_CN" if chinese else "en_GB"))
    if not chinese:
        return
    catalogues = {
        "qtbase_zh_CN": QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath),
        "lse_zh_CN": str(files("lse_resources") / "translations"),
    }
    for name, folder in catalogues.items():
        translator = QTranslator(application)
        if translator.load(name, folder):
            application.installTranslator(translator)

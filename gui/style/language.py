"""Which language the window speaks, through Qt's translation system."""

from functools import cache, partial
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from engine.text.i18n import use_translator

FOLDER = Path(__file__).parents[2] / "resources" / "translations"
CONTEXT = "Fitscope"


@cache
def _translators() -> dict[str, tuple[QTranslator, str]]:
    qt = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    return {"qtbase": (QTranslator(), qt), "fitscope": (QTranslator(), str(FOLDER))}


def _system_choice() -> QLocale:
    """The first of the user's languages that Fitscope speaks.

    Left to itself, Qt would pass over English, which has no file, for a language lower in the list.
    """
    spoken = [QLocale("en"), *(QLocale(file.stem.partition("_")[2]) for file in FOLDER.glob("*.qm"))]
    wanted = (QLocale(name).language() for name in QLocale.system().uiLanguages())
    return next((each for language in wanted for each in spoken if each.language() == language), spoken[0])


def current() -> str:
    """The language on show, as a tag such as zh-CN."""
    return _translators()["fitscope"][0].language().replace("_", "-") or "en"


def apply(name: str) -> None:
    """`name` is a locale such as zh_CN, or empty for the system's. What has no translation stays English."""
    locale = QLocale(name) if name else _system_choice()
    for file, (translator, folder) in _translators().items():
        QCoreApplication.removeTranslator(translator)
        if translator.load(locale, file, "_", folder):
            QCoreApplication.installTranslator(translator)
    english = _translators()["fitscope"][0].isEmpty()
    use_translator(str if english else partial(QCoreApplication.translate, CONTEXT))

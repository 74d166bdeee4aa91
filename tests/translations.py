"""`python -m tests.translations` brings each .ts file up to date with the source and compiles it.

Qt's lupdate cannot see the engine's texts or the lessons, so they are gathered here.
"""

import ast
import subprocess
import sys
import tomllib
from pathlib import Path
from xml.etree import ElementTree

from gui.style.language import CONTEXT, FOLDER

ROOT = Path(__file__).parents[1]


def source_texts():
    """Each text, with the file where it first occurs."""
    texts = {}
    shown = {*ROOT.glob("engine/**/*.py"), *ROOT.glob("gui/**/*.py")} - {
        *ROOT.glob("engine/cli/*.py"),
        *ROOT.glob("engine/api/*.py"),
    }
    for path in sorted(shown):  # the command line always speaks English
        calls = [node for node in ast.walk(ast.parse(path.read_text("utf-8"))) if isinstance(node, ast.Call)]
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            if getattr(call.func, "id", "") in ("tr", "phrase") and isinstance(call.args[0], ast.Constant):
                texts.setdefault(call.args[0].value, path)
    for path in sorted(ROOT.glob("resources/lessons/*.toml")):
        lesson = tomllib.loads(path.read_text("utf-8"))
        texts.setdefault(lesson["title"], path)
        for step in lesson["step"]:
            lists = (
                *step.get("choices", ()),
                *step.get("replies", ()),
                *(p["name"] for p in step.get("pins", ())),
            )
            for text in filter(None, (step["ask"], *lists, step.get("do"), step.get("explain"))):
                texts.setdefault(text, path)
        if "recap" in lesson:
            texts.setdefault(lesson["recap"], path)
    return texts


def translations(path):
    messages = ElementTree.parse(path).iter("message")
    return {message.findtext("source"): message.findtext("translation") for message in messages}


def write(path, known):
    root = ElementTree.Element("TS", version="2.1", language=path.stem.partition("_")[2])
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = CONTEXT
    for text, file in source_texts().items():
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "location", filename=f"../../{file.relative_to(ROOT).as_posix()}")
        ElementTree.SubElement(message, "source").text = text
        state = {} if known.get(text) else {"type": "unfinished"}
        ElementTree.SubElement(message, "translation", state).text = known.get(text)
    ElementTree.indent(root, "")
    ElementTree.ElementTree(root).write(path, "utf-8", xml_declaration=True)
    subprocess.run([Path(sys.executable).with_name("pyside6-lrelease"), path], check=True)


if __name__ == "__main__":
    for file in FOLDER.glob("*.ts"):
        write(file, translations(file))

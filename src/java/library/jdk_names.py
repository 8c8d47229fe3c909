#!/usr/bin/env python3
"""Writes jdk_names.txt from the JDK 25 on the PATH. Run it after adding a class to the library.

A line holds a public class of java.base. For a class that the library has, its public and protected members follow:
a field as `name`, a method or constructor as `name/arity`, once for each overload. What the class inherits through
a supertype that the library lacks counts as its own.
Of other modules, only the library's own classes have a line.
"""

import re
import subprocess
from pathlib import Path
from shutil import which

HERE = Path(__file__).resolve().parent
HEADER = re.compile(r"^(public |protected )?[a-z ]*(?:class|interface) (\S+)(.*?) ?\{?$", re.MULTILINE)
MEMBER = re.compile(r"^  (?:public|protected) (.*);\n    descriptor: (.*)\n    flags: (.*)$", re.MULTILINE)

# What Java 17 had and Java 25 has no more. It is missing here, not mistyped.
REMOVED = {
    "java.lang.Thread": "countStackFrames/0 resume/0 suspend/0",
    "java.lang.ThreadGroup": "allowThreadSuspension/1 resume/0 stop/0 suspend/0",
}


def output(*command):
    return subprocess.run(command, capture_output=True, text=True, errors="replace", check=True).stdout


def javap(*arguments):
    """The output of javap without type arguments."""
    text, count = output("javap", *arguments), 1
    while count:
        text, count = re.subn(r"<[^<>\n]*>", "", text)
    return text


def exported_classes():
    exported = re.findall(r"^exports (\S+)$", output("java", "--describe-module", "java.base"), re.MULTILINE)
    image = Path(which("javap")).resolve().parent.parent / "lib" / "modules"
    paths = re.findall(r"(\S+)\.class", output("jimage", "list", "--include", "regex:/java.base/.*", image))
    names = [path.replace("/", ".") for path in paths if not re.search(r"\$\d", path)]
    desktop = [f"java.awt.{file.stem}" for file in (HERE / "classes/java/awt").glob("*.java")]
    return [name for name in names if name.rpartition(".")[0] in exported] + desktop + ["java.awt.geom.Point2D"]


def in_library(name):
    return (HERE / "classes" / (name.partition("$")[0].replace(".", "/") + ".java")).exists()


def declared_members(classes):
    """For each class, its members as pairs of an entry and the parameter types that tell overloads apart."""
    members = {}
    for text in javap("-protected", "-verbose", *classes).split("\nClassfile "):
        name = HEADER.search(text)[2]
        members[name] = set()
        for declaration, descriptor, flags in MEMBER.findall(text):
            if "ACC_SYNTHETIC" in flags:
                continue
            entry = declaration.partition("(")[0].split()[-1]
            parameters = descriptor.partition(")")[0]
            if "(" in descriptor:
                arity = len(re.findall(r"L[^;]*;|[A-Z]", parameters))
                entry = f"{'<init>' if entry == name else entry}/{arity}"
            members[name].add((entry, parameters))
    return members


def main():
    headers = HEADER.findall(javap("-public", *exported_classes()))
    parents = {name: re.findall(r"\w+\.[\w.$]+", rest.partition("permits")[0]) for _, name, rest in headers}
    visible = {name for access, name, _ in headers if access}
    public = sorted(name for name in visible if name.partition("$")[0] in visible)

    def lacking_ancestors(name):
        lacking = [each for each in parents[name] if each in parents and not (each in visible and in_library(each))]
        return lacking + [further for each in lacking for further in lacking_ancestors(each)]

    ours = {name: lacking_ancestors(name) for name in public if in_library(name)}
    members = declared_members(set(ours).union(*ours.values()))
    lines = []
    for name in public:
        inherited = {each for parent in ours.get(name, []) for each in members[parent] if "<init>" not in each[0]}
        entries = sorted(entry for entry, _ in members[name] | inherited) if name in ours else []
        entries += REMOVED.get(name, "").split()
        lines.append(" ".join([name.replace("$", "."), *entries]) + "\n")
    (HERE / "jdk_names.txt").write_text("".join(lines), newline="\n")


if __name__ == "__main__":
    main()

"""The manual page and the completions that the build writes, against the command's own help."""

import re
import shutil
import subprocess

import pytest


def run(*command):
    done = subprocess.run(command, capture_output=True, text=True, timeout=60, check=True)
    assert done.stderr == ""
    return done.stdout


@pytest.fixture(scope="module")
def made(ladder):
    return ladder.path.parent / "packaging"


@pytest.fixture(scope="module")
def options(ladder):
    """Each command's options, as its help lists them."""
    commands = re.findall(r"^  ([a-z]+)  ", ladder("--help").stdout, re.M)
    assert "solve" in commands
    listed = r"^  (--[a-z-]+(?: --[a-z-]+)*)"
    return {
        name: set(" ".join(re.findall(listed, ladder(name, "--help").stdout, re.M)).split())
        for name in commands
    }


def need(program):
    if not shutil.which(program):
        pytest.skip(f"{program} is not installed")


def test_manual_page(made, options):
    need("groff")
    page = run("groff", "-man", "-ww", "-Tascii", "-P-cbou", made / "ladder.1")
    for command, names in options.items():
        assert f"\n   ladder {command} " in page
        assert names <= set(re.findall(r"^ +(--[a-z-]+)", page, re.M))


def test_bash(made, options):
    def complete(*words):
        script = """source "$0"; COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
                    _ladder ladder "${@: -1}" "${@: -2:1}"; echo "${COMPREPLY[@]}" """
        return set(run("bash", "-c", script, made / "ladder.bash", "ladder", *words).split())

    assert complete("") == {*options, "--help", "--version"}
    for command, names in options.items():
        assert complete(command, "--") == names | {"--help"}
    assert complete("solve", "--cost", "") == {"steps", "rarity", "alphabet"}
    assert complete("solve", "--cost", "=", "r") == {"rarity"}
    assert complete("solve", "--top", "") == set()


def test_zsh(made, tmp_path):
    need("zsh")
    (tmp_path / "my-words.txt").touch()
    # Types each line into an interactive shell, where `ladder` echoes what Tab has made of it.
    script = r"""
        zmodload zsh/zpty; cd $1; zpty shell zsh -fi
        zpty -w shell "fpath=(${(q)0} \$fpath); autoload compinit; compinit -uD"
        zpty -w shell 'ladder() { print -r -- "got<$*>" >>typed }'
        for line in ${@[2,-1]}; zpty -w shell $line
        zpty -w shell exit; zpty -r shell >/dev/null; cat typed
    """
    lines = ["ladder sol\t a b --cos\trar\t", "ladder words --dict my\t", "ladder batch my\t"]
    assert run("zsh", "-fc", script, made, tmp_path, *lines).splitlines() == [
        "got<solve a b --cost=rarity>",
        "got<words --dict my-words.txt>",
        "got<batch my-words.txt>",
    ]

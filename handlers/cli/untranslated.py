"""`python -m handlers.cli.untranslated [LANGUAGE…]` lists the texts that are said in English."""

from argparse import ArgumentParser

from handlers.text.catalogue import ENGLISH, LANGUAGES
from handlers.text.messages import messages


def main() -> None:
    parser = ArgumentParser(prog="python -m handlers.cli.untranslated", description="List what each language lacks.")
    parser.add_argument("languages", nargs="*", type=str.lower, metavar="LANGUAGE", help="all of them if none is given")
    languages = parser.parse_args().languages or [language for language in LANGUAGES if language != ENGLISH]
    if unknown := [language for language in languages if language not in LANGUAGES]:
        parser.error(f"there is no language {unknown[0]!r}; choose from {', '.join(LANGUAGES)}")
    keys = messages(ENGLISH).keys()
    for language in languages:
        missing = [key for key in keys if not messages(language).has(key)]
        print(f"{language}: {len(missing)} of {len(keys)} texts missing", *missing, sep="\n  ")


if __name__ == "__main__":
    main()

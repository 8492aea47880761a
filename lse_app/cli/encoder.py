"""Getting the thorough preset's encoder before a command trains."""

import sys
from argparse import Namespace

from lse_app.cli.console import ConsoleProgress
from lse_core.models.encoder import source
from lse_core.support.messages import UserError


def provide_encoder(options: Namespace) -> None:
    """With no terminal to ask on, `--preset thorough` is the consent to download. A project's setting is not."""
    source.require_extra()
    if options.encoder:
        source.choose_encoder(options.encoder)
    if source.find_encoder():
        return
    what = f"the sentence encoder {source.NAME} ({source.MEGABYTES} MB) from Hugging Face"
    if sys.stdin and sys.stdin.isatty() and sys.stderr.isatty():
        print(f"Download {what}? No review is sent. [y/N] ", end="", file=sys.stderr, flush=True)
        if sys.stdin.readline().strip().lower() not in ("y", "yes"):
            raise UserError("Nothing was downloaded. Give the folder of a copy with --encoder, or use another preset.")
    elif options.preset:
        print(f"Downloading {what}.", file=sys.stderr, flush=True)
    else:
        raise UserError(
            "This project's preset needs a sentence encoder that is not on this computer. Add --preset thorough to "
            "download it, or give the folder of a copy with --encoder."
        )
    with ConsoleProgress(options.quiet) as progress:
        source.download_encoder(progress)

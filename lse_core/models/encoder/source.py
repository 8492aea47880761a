"""Where the encoder's files are on this computer. No project names the place, and only `download` uses the network."""

import shutil
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import platformdirs

from lse_core.support.messages import UserError
from lse_core.support.progress import SILENT, Cancelled, Progress
from lse_core.support.saving import atomic_path, make_folder

NAME = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
REVISION = "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"  # the one that was measured
MEGABYTES = 480
WEIGHTS = "model.safetensors"
FILES = (
    "config.json",
    "modules.json",
    "1_Pooling/config.json",
    "sentence_bert_config.json",
    "special_tokens_map.json",
    "tokenizer_config.json",
    "tokenizer.json",
    WEIGHTS,
)


def vectors_folder() -> Path:
    return platformdirs.user_cache_path("LSE Studio", appauthor=False) / "sentence-vectors"


def forget_vectors() -> None:
    """A vector tells something of its sentence, and the cache does not know which project a sentence came from."""
    shutil.rmtree(vectors_folder(), ignore_errors=True)


def installed() -> bool:
    return find_spec("sentence_transformers") is not None


def require_extra() -> None:
    if not installed():
        raise UserError(
            'The thorough preset needs packages that are not installed. Run pip install ".[thorough]" in the folder '
            "of LSE Studio's source, or choose the default preset."
        )


def find_encoder() -> Path | None:
    """The folder that the analyst chose, or else the download, if it is whole."""
    require_extra()
    from huggingface_hub import try_to_load_from_cache

    folders = [Path(_choice().read_text(encoding="utf-8"))] if _choice().is_file() else []
    if isinstance(downloaded := try_to_load_from_cache(NAME, WEIGHTS, revision=REVISION), str):
        folders.append(Path(downloaded).parent)
    return next((folder for folder in folders if not _missing(folder)), None)


def require_encoder() -> Path:
    if (folder := find_encoder()) is None:
        raise UserError(
            "The thorough preset needs the sentence encoder {name}, which is not on this computer. Download it, "
            "or give the folder of a copy with --encoder.",
            name=NAME,
        )
    return folder


def choose_encoder(folder: Path | str) -> None:
    """Use the copy of the encoder in this folder from now on."""
    if missing := _missing(Path(folder)):
        raise UserError(
            "{folder} is not a copy of the sentence encoder {name}: it lacks {files}.",
            folder=str(folder),
            name=NAME,
            files=", ".join(missing),
        )
    make_folder(_choice().parent)
    with atomic_path(_choice()) as path:
        path.write_text(str(Path(folder).resolve()), encoding="utf-8")


def download_encoder(progress: Progress = SILENT) -> None:
    """Fetch the encoder from Hugging Face, or the mirror in `HF_ENDPOINT`, into that library's own cache."""
    require_extra()
    from huggingface_hub import hf_hub_download
    from tqdm import tqdm

    shown = 0

    class Megabytes(tqdm):  # type: ignore[misc]
        def __init__(self, *arguments: Any, **options: Any) -> None:
            super().__init__(*arguments, **options | {"disable": True})

        def update(self, received: float = 1) -> None:
            nonlocal shown
            self.n += received
            gained = max(int(self.n / 1e6) - shown, 0)  # a file may have several bars: follow the furthest
            shown += gained
            progress.advance(gained)

    progress.stage("Downloading the sentence encoder", MEGABYTES)
    try:
        for name in FILES:
            hf_hub_download(NAME, name, revision=REVISION, token=False, tqdm_class=Megabytes)
    except Cancelled:
        raise
    except Exception as error:  # of the disk, the hub, or either of its two ways to transfer
        raise UserError(
            "The sentence encoder could not be downloaded ({cause}). Try again, set HF_ENDPOINT to the address of a "
            "mirror, or copy {name} from another computer and choose its folder.",
            cause=str(error).partition("\n")[0],
            name=NAME,
        ) from error


def _missing(folder: Path) -> list[str]:
    return [name for name in FILES if not (folder / name).is_file()]


def _choice() -> Path:
    return platformdirs.user_config_path("LSE Studio", appauthor=False) / "encoder-folder.txt"

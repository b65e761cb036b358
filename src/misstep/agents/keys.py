"""Keeping the providers' real keys out of all that enters a sandbox."""

import base64
import mmap
import os
import pickle
from contextlib import suppress
from pathlib import Path

from misstep.core.errors import InputError
from misstep.core.messages import ModelSpec
from misstep.models.clouds import google_secret
from misstep.models.vendors import VENDORS

_SHORTEST = 8
# What local servers' manuals tell people to set. Libraries' own examples hold these too.
_PLACEHOLDERS = {"not-needed", "lm-studio", "sk-no-key-required", "placeholder", "dummy-key", "token-abc123"}


class Keys:
    """The keys that `models` use, and with `unused` those in any vendor's usual variable too."""

    def __init__(self, *models: ModelSpec, unused: bool = False) -> None:
        vendors = [vendor for name, vendor in VENDORS.items() if unused or any(m.provider == name for m in models)]
        names = [model.api_key_env or "" for model in models]
        names += [name for vendor in vendors for name in (*vendor.key_variables, *vendor.other_secrets)]
        found = {name: os.environ.get(name, "").strip().encode(errors="replace") for name in names}
        if any(model.provider == "vertex" for model in models):
            found["GOOGLE_APPLICATION_CREDENTIALS"] = google_secret().encode()
        self.values = {
            n: key for n, key in found.items() if len(key) >= _SHORTEST and key.decode() not in _PLACEHOLDERS
        }

    def refuse(self, where: str, value: object) -> None:
        """Raise `InputError` if a key is anywhere in `value`: as it is, in UTF-16 or in base64."""
        if not self.values:
            return
        data = value if isinstance(value, bytes | mmap.mmap) else pickle.dumps(value)
        for name, key in self.values.items():
            spellings = (key, "\0".join(key.decode()).encode(), base64.b64encode(key[: len(key) // 3 * 3]))
            if any(data.find(spelling) >= 0 for spelling in spellings):
                raise InputError(
                    f"{where} holds your model's API key (the value of {name}), which a skill could read. "
                    "Take it out; the key is added outside the sandbox."
                )

    def refuse_file(self, path: str | Path) -> None:
        """The same for a file of any size."""
        if not self.values:
            return
        with suppress(OSError, ValueError), Path(path).open("rb") as file:  # empty, or closed to the sandbox too
            data = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
            with data:
                self.refuse(str(path), data)

"""Python runs this as it starts.

An import from an archive loads the module twice, the first time only to learn its file's name.
"""

import zipimport
from functools import lru_cache

_private = vars(zipimport)
_private["_get_module_code"] = lru_cache(maxsize=1)(_private["_get_module_code"])

"""Keeps secrets out of the log. Keys travel in paths, and any exception may quote one."""

import logging
import re

HIDDEN = "[hidden]"
_SECRETS = re.compile(
    r"""
    (?<![a-z0-9]) (?: [a-z2-7]{32}            # a key
                    | [a-km-np-z2-9]{16}      # an id, which is the link to read or watch
                  ) (?![a-z0-9])
    | (?<=://) [^/\s@]*:[^/\s]* (?=@)         # the password in a URL
    | (?<=Bearer\ ) \S+
    | (?<=[?&]key=) [^&\s]+
    | (?<=[?&]code=) [^&\s]+
    """,
    re.VERBOSE,
)


class DiscreetFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return _SECRETS.sub(HIDDEN, super().format(record))

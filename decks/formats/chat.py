"""What messaging apps put around a message when it is copied."""

import re

_DATE = r"\d{1,4}[./-]\d{1,2}(?:[./-]\d{2,4})?"
_TIME = r"\d{1,2}[:h]\d{2}(?::\d{2})?(?: ?[ap]\.? ?m\.?| da (?:manhã|tarde|noite|madrugada))?"
_MOMENT = rf"(?:{_DATE},? (?:às |at )?{_TIME}|{_TIME}(?:,? {_DATE})?)"
_SENDER = r"[^:]{1,60}:(?: |$)"
_DAY = rf"(?:hoje|ontem|today|yesterday|{_DATE}),?(?: às| at)?"

_WRAPPING = re.compile(
    "|".join(
        [
            rf"\[{_MOMENT}\] ?(?:{_SENDER})?",  # WhatsApp, copied; Telegram on a phone
            rf"{_MOMENT} - {_SENDER}",  # WhatsApp, exported
            rf"(?:> )?[^\[\]]{{1,60}}, \[[^\[\]]{{0,24}}{_TIME}\]:?(?: |$)",  # Telegram Desktop
            rf"[^\d].{{0,40}} - (?:{_DAY} )?{_TIME}$",  # Discord
            rf"{_MOMENT}$",
        ]
    ),
    re.IGNORECASE,
)
_CLOCK = re.compile(r"\d[:hH]\d\d")
_APP_REMARK = re.compile(
    r"<(?:mensagem editada|this message was edited|m[ií]dia oculta|media omitted)>"
    r"|^\[?(?:encaminhada|forwarded)\]?$",
    re.IGNORECASE,
)


def without_chat_wrapping(line: str) -> str:
    """The message alone, from a line whose spaces and dashes are already plain."""
    wrapping = _WRAPPING.match(line) if _CLOCK.search(line) else None
    return _APP_REMARK.sub("", line[wrapping.end() :] if wrapping else line).strip()

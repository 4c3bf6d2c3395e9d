"""What one visitor may do at one table. `access.access_to` works it out."""

from dataclasses import dataclass

from cards.phrases import Phrase, RefusalError
from companion.tables.models import Role


@dataclass(frozen=True, slots=True)
class Access:
    """Knowing a table's id is enough to watch it. A role never opens a seat's hand."""

    role: Role = Role.WATCHER
    seats: tuple[int, ...] = ()

    @property
    def may_act(self) -> bool:
        return self.role >= Role.SCORER or bool(self.seats)

    @property
    def is_host(self) -> bool:
        return self.role == Role.HOST

    def check_may_act(self) -> None:
        if not self.may_act:
            reason = Phrase("You are only watching. To take part, ask for the table's code or key.")
            raise RefusalError("only_watching", reason, status=403)

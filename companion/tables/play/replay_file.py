"""The released path of `read_replay`."""

from companion.play.replay_file import read_replay

__all__ = ["read_replay"]

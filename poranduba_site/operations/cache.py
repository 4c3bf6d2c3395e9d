"""A Redis cache that outlives Redis.

The first call that fails switches the whole process to its own memory, so limits are still
counted and no later request waits for a timeout. A thread switches back once Redis answers.
"""

import logging
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any

from django.core.cache.backends.base import BaseCache
from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache
from redis import RedisError

logger = logging.getLogger(__name__)

TIMEOUT_SECONDS = 0.5
RETRY_SECONDS = 1.0


class _Stores:
    """One for the process: Django makes a cache object, and so a connection, for each request."""

    def __init__(self, url: str) -> None:
        timeouts = {"socket_connect_timeout": TIMEOUT_SECONDS, "socket_timeout": TIMEOUT_SECONDS}
        self._redis = RedisCache(url, {"OPTIONS": timeouts})
        self._memory = LocMemCache(__name__, {"OPTIONS": {"MAX_ENTRIES": 10_000}})
        self._outage = threading.Lock()
        # Made again in Redis later, or a lock taken just as it failed would bar sign-ins.
        self._missed_deletions: deque[str] = deque(maxlen=1000)

    def call(self, method: str, *args: Any, **kwargs: Any) -> Any:
        if not self._outage.locked():
            try:
                return getattr(self._redis, method)(*args, **kwargs)
            except RedisError as error:
                if self._outage.acquire(blocking=False):
                    logger.warning("Redis failed, so each worker counts limits alone: %s", error)
                    threading.Thread(target=self._await_redis, name="redis", daemon=True).start()
        if method == "delete":
            self._missed_deletions.append(args[0])
        return getattr(self._memory, method)(*args, **kwargs)

    def redis_works(self) -> bool:
        self.call("set", "probe", 1, 1)
        return not self._outage.locked()

    def _await_redis(self) -> None:
        while True:
            time.sleep(RETRY_SECONDS)
            with suppress(RedisError):
                self._redis.set("probe", 1, 1)  # A Redis that is full or read-only answers a ping.
                self._redis.delete_many(list(self._missed_deletions))
                self._missed_deletions.clear()
                break
        self._outage.release()
        logger.warning("Redis is back.")


stores = cache(_Stores)


def _forwarded(method: str) -> Callable[..., Any]:
    return lambda self, *args, **kwargs: self._stores.call(method, *args, **kwargs)


class FallbackCache(BaseCache):
    def __init__(self, url: str, params: dict[str, Any]) -> None:
        super().__init__(params)
        self._stores = stores(url)

    add = _forwarded("add")
    clear = _forwarded("clear")
    delete = _forwarded("delete")
    get = _forwarded("get")
    incr = _forwarded("incr")
    set = _forwarded("set")
    touch = _forwarded("touch")

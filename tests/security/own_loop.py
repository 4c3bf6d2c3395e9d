import asyncio
from concurrent.futures import ThreadPoolExecutor


def run(coroutine):
    """In a thread of its own, since the browser tests keep a loop running in this one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()

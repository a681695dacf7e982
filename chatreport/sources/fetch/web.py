"""One GET, within limits of time and size. It is never retried here: whoever called decides that."""

import time

import httpx

from chatreport.errors import BadInput, Outage
from chatreport.sources.fetch.pace import throttled, wait_turn
from chatreport.sources.tables.files import MAX_BYTES

MAX_REDIRECTS = 3
SEC_BAN = 600  # seconds


class Absent(BadInput):
    """The service says that there is no such thing."""


def get(source: str, url: str, timeout: float, user_agent: str = "ChatReport") -> bytes:
    shown = url.partition("?")[0].rpartition("@")[2]  # a feed's address may hold a key or a password
    try:
        with httpx.Client(headers={"User-Agent": user_agent}, timeout=timeout) as client:
            for _ in range(MAX_REDIRECTS + 1):
                wait_turn(source)
                deadline = time.monotonic() + timeout
                with client.stream("GET", url) as reply:
                    if not reply.next_request:
                        _check_status(source, reply, shown)
                        return _body(reply, deadline, shown)
                    url = _same_host(reply, reply.next_request.url, shown)
    except httpx.InvalidURL as error:
        raise BadInput(f"{shown}: {error}. Mend the address under [fetch].") from error
    except httpx.HTTPError as error:
        raise Outage(f"{shown} did not answer ({type(error).__name__}). Check the network, then try again.") from error
    raise BadInput(f"{shown} redirects more than {MAX_REDIRECTS} times. Give the address at which it ends.")


def _same_host(reply: httpx.Response, target: httpx.URL, shown: str) -> str:
    """Only a host that the user named is ever asked."""
    here = reply.url
    if (target.host, target.port) != (here.host, here.port) or target.scheme not in (here.scheme, "https"):
        raise BadInput(f"{shown} has moved to {target.copy_with(query=None)}. Give that address if you trust it.")
    return str(target)


def _check_status(source: str, reply: httpx.Response, shown: str) -> None:
    status, wait = reply.status_code, reply.headers.get("Retry-After", "")
    retry_after = float(wait) if wait.isdecimal() else None
    if source == "edgar" and status in (403, 429):
        raise throttled(source, max(retry_after or 0, SEC_BAN))
    if status in (408, 429) or status >= 500:
        raise Outage(f"{shown} answered {status}. Try again later.", retry_after)
    if status != 200:
        raise (Absent if status == 404 else BadInput)(f"{shown} answered {status}. Check the address.")


def _body(reply: httpx.Response, deadline: float, shown: str) -> bytes:
    body = bytearray()
    for chunk in reply.iter_bytes():
        body += chunk
        if len(body) > MAX_BYTES:
            raise BadInput(f"{shown} is over the limit of {MAX_BYTES // 10**6} MB. Save the part you need by hand.")
        if time.monotonic() > deadline:
            raise httpx.ReadTimeout("too slow")
    if not body.strip():
        raise Outage(f"{shown} sent an empty reply. Try again later.")
    return bytes(body)

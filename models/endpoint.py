"""One request to an OpenAI-compatible server, and what each way of failing means for the user."""

import json
import time
from email.utils import mktime_tz, parsedate_tz
from typing import Any, Self

import httpx2

from ..errors import InputError, ServiceError
from ..settings import Settings
from .completion import read_completion
from .model import Reply

OPENAI_URL = "https://api.openai.com/v1"
CONNECT_SECONDS = 10


class Rejected(ServiceError):
    """The server is well, but will not take this request."""


class Transient(ServiceError):
    """Another attempt may succeed."""

    def __init__(self, message: str, retry_after: float = 0) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class SharedClient(httpx2.Client):
    def __deepcopy__(self, _: object) -> Self:
        """AutoGen copies each `llm_config` that it is given."""
        return self


class Endpoint:
    """A pool of connections to the server in the settings. Safe to share between threads."""

    def __init__(self, settings: Settings) -> None:
        self.url = (settings.base_url or OPENAI_URL).strip().rstrip("/").removesuffix("/chat/completions")
        self._key = settings.api_key.get_secret_value().strip() if settings.api_key else ""
        self._query = {"api-version": settings.api_version} if settings.api_version else None  # Azure
        if not self._key and not settings.base_url:
            raise InputError("A model on a server needs OPENAI_API_KEY or OPENAI_BASE_URL. Set them in .env.")
        if not (self._key.isascii() and self._key.isprintable()):
            raise InputError("OPENAI_API_KEY holds characters that no key has. Copy it again.")
        self._server = f"The model server at {_address(self.url)}"
        key_header = {"api-key": self._key} if self._query else {"Authorization": f"Bearer {self._key}"}
        self._client = SharedClient(
            headers=key_header if self._key else {},
            limits=httpx2.Limits(max_connections=None, max_keepalive_connections=None),  # one for each worker
        )

    def send(self, request: dict[str, Any], agent: str, seconds: float) -> Reply:
        try:
            response, raw = self._post(request, agent, seconds)
        except (httpx2.ReadTimeout, httpx2.WriteTimeout, TimeoutError):
            raise Transient(
                f"{self._server} gave no reply in {seconds:.3g} s. Try again, or raise ASKSALES_MODEL_TIMEOUT."
            ) from None
        except httpx2.RequestError as error:
            raise Transient(
                f"{self._server} cannot be reached ({self._quoted(str(error) or type(error).__name__)}). "
                "Check that it is running, and OPENAI_BASE_URL."
            ) from None
        if not response.is_success:
            raise self._failure(response, raw, request["model"])
        try:
            return read_completion(raw, request)
        except ValueError:
            raise Transient(
                f"{self._server} sent something other than a chat completion. "
                "Check OPENAI_BASE_URL, which usually ends in /v1."
            ) from None

    def config_entry(self, model: str) -> dict[str, Any]:
        """This server, as an entry of AutoGen's `config_list`."""
        # Not as AutoGen's own Azure type, which drops the dot from a deployment named gpt-4.1.
        return {
            "model": model,
            "base_url": self._base(model),
            "api_key": self._key or "none",
            "default_query": self._query,
            "http_client": self._client,
        }

    def close(self) -> None:
        self._client.close()

    def _base(self, model: str) -> str:
        return f"{self.url}/openai/deployments/{model}" if self._query else self.url

    def _post(self, request: dict[str, Any], agent: str, seconds: float) -> tuple[httpx2.Response, bytes]:
        deadline = time.monotonic() + seconds
        timeout = httpx2.Timeout(seconds, connect=min(seconds, CONNECT_SECONDS))
        url = httpx2.URL(f"{self._base(request['model'])}/chat/completions", params=self._query)
        raw = bytearray()
        with self._client.stream("POST", url, json=request, headers={"X-Agent": agent}, timeout=timeout) as response:
            # The timeout applies to each read, and a busy server can send blank lines for minutes.
            for chunk in response.iter_bytes():
                raw += chunk
                if time.monotonic() > deadline:
                    raise TimeoutError
        return response, bytes(raw)

    def _failure(self, response: httpx2.Response, raw: bytes, model: str) -> ServiceError:
        status = response.status_code
        said = f"HTTP {status}: {self._quoted(error_text(raw) or response.reason_phrase)}"
        if status == 401:  # its text is left out, since it may repeat part of the key
            return ServiceError(f"{self._server} refused the key. Check OPENAI_API_KEY.")
        if status == 402 or b"insufficient_quota" in raw:
            return ServiceError(f"{self._server} says that the account is out of credit ({said}). Top it up.")
        if status == 403:
            return ServiceError(f"{self._server} denies access to {model} ({said}). Check OPENAI_API_KEY and --model.")
        if status == 404 or response.is_redirect:
            return ServiceError(f"{self._server} does not serve {model} ({said}). Check --model and OPENAI_BASE_URL.")
        if status in (408, 409, 429) or response.is_server_error:
            return Transient(f"{self._server} is busy or failing ({said}). Try again later.", _retry_after(response))
        return Rejected(f"{self._server} rejected the request ({said}). Try another --model.")

    def _quoted(self, text: str) -> str:
        """A server's words, fit for one line of a terminal or a log."""
        text = text.replace(self._key, "***") if self._key else text
        return " ".join("".join(c if c.isprintable() else " " for c in text).split())[:300].rstrip(".")


def _address(url: str) -> str:
    """The host and port alone, since the rest of a URL may hold a password."""
    try:
        parsed = httpx2.URL(url)
        if parsed.scheme in ("http", "https") and parsed.host:
            return parsed.netloc.decode()
    except httpx2.InvalidURL:
        pass
    raise InputError("OPENAI_BASE_URL must be a URL such as http://localhost:11434/v1.")


def error_text(raw: bytes) -> str:
    try:
        body = json.loads(raw)
    except ValueError:
        return ""  # a proxy's HTML page says no more than its status does
    match body:
        case {"error": {"message": str(text)}} | {"error": str(text)} | {"message": str(text)}:
            return text
    return str(body)


def _retry_after(response: httpx2.Response) -> float:
    """The header holds either seconds or a date."""
    value = response.headers.get("Retry-After", "")
    if value.replace(".", "", 1).isdecimal():
        return float(value)
    moment = parsedate_tz(value)
    return mktime_tz(moment) - time.time() if moment else 0

"""Downloads a file from the web."""

import ssl
from http.client import HTTPException
from urllib.request import urlopen

from sevenseas.errors import Refused

_PATIENCE_S = 20


def trusted_roots() -> ssl.SSLContext:
    """The system's root certificates and Mozilla's, since python.org's Python for macOS comes with none."""
    import certifi

    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context


def download(url: str, most_bytes: int) -> bytes:
    """Raises Refused with the cause, in words that can follow "could not download it"."""
    try:
        with urlopen(url, timeout=_PATIENCE_S, context=trusted_roots()) as answer:
            return answer.read(most_bytes)
    except (OSError, HTTPException) as error:
        cause = getattr(error, "reason", error)
        if isinstance(getattr(error, "reason", None), str) and not isinstance(error, ssl.SSLError):
            raise Refused(f"the site answered: {cause}.") from error
        if isinstance(cause, ssl.SSLCertVerificationError):
            raise Refused(
                f"the site's certificate is not trusted ({cause.verify_message}). "
                "Check this computer's date. If your network has a certificate of its own, "
                "name its file in SSL_CERT_FILE."
            ) from error
        raise Refused(f"{cause}. Is this computer offline?") from error

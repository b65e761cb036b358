"""One certificate authority for the process. Its keys exist only in the supervisor's memory."""

import datetime
import functools
import ipaddress
import ssl
from typing import TYPE_CHECKING

from misstep.sandbox.kernel import memory_file

if TYPE_CHECKING:
    from cryptography import x509
    from cryptography.hazmat.primitives.asymmetric import ec

_AUTHORITY = "Internal Root CA G2"


@functools.cache
def _key(role: str) -> "ec.EllipticCurvePrivateKey":
    from cryptography.hazmat.primitives.asymmetric import ec

    return ec.generate_private_key(ec.SECP256R1())


def _issue(name: str, role: str, extensions: "list[tuple[x509.ExtensionType, bool]]") -> bytes:
    from cryptography import x509
    from cryptography.hazmat.primitives import hashes, serialization

    now = datetime.datetime.now(datetime.UTC)
    public = _key(role).public_key()
    builder = x509.CertificateBuilder(
        issuer_name=x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, _AUTHORITY)]),
        subject_name=x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, name[:64])]),
        public_key=public,
        serial_number=x509.random_serial_number(),
        not_valid_before=now - datetime.timedelta(days=412 if role == "authority" else 23),
        not_valid_after=now + datetime.timedelta(days=3240 if role == "authority" else 67),
    )
    issuer = x509.AuthorityKeyIdentifier.from_issuer_public_key(_key("authority").public_key())
    for extension, critical in [
        *extensions,
        (x509.SubjectKeyIdentifier.from_public_key(public), False),
        (issuer, False),
    ]:
        builder = builder.add_extension(extension, critical)
    return builder.sign(_key("authority"), hashes.SHA256()).public_bytes(serialization.Encoding.PEM)


@functools.cache
def authority_pem() -> bytes:
    """The certificate that signs every host of the fake internet."""
    from cryptography import x509

    signs_certificates = x509.KeyUsage(True, False, False, False, False, True, True, False, False)
    return _issue(_AUTHORITY, "authority", [(x509.BasicConstraints(True, 0), True), (signs_certificates, True)])


@functools.lru_cache(maxsize=256)
def context_for(host: str) -> ssl.SSLContext:
    """A server's context for a name or address. If the client asks for another name, it gets that one's."""
    from cryptography import x509
    from cryptography.hazmat.primitives import serialization

    name: x509.GeneralName
    try:
        name = x509.IPAddress(ipaddress.ip_address(host))
    except ValueError:
        name = x509.DNSName(host)
    usage = x509.ExtendedKeyUsage([x509.oid.ExtendedKeyUsageOID.SERVER_AUTH])
    certificate = _issue(host, "server", [(x509.SubjectAlternativeName([name]), False), (usage, False)])
    key = _key("server").private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    with memory_file(certificate + key) as file:
        context.load_cert_chain(f"/proc/self/fd/{file.fileno()}")
    context.set_alpn_protocols(["http/1.1"])
    context.num_tickets = 0
    context.sni_callback = _choose
    return context


def _choose(connection: ssl.SSLSocket | ssl.SSLObject, name: str | None, _: object) -> None:
    if name and name.isascii():
        connection.context = context_for(name.lower())

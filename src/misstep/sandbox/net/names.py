"""The name server: every name has an address."""

from collections.abc import Iterable

_NETWORKS = ("203.0.113", "198.51.100")


class Names:
    """Gives each name an address of its own, from the ranges kept for documentation, while they last."""

    def __init__(self, reserved: Iterable[str]) -> None:
        """The `reserved` names never come to share an address with another."""
        self._addresses = {name: f"{_NETWORKS[0]}.{number}" for number, name in enumerate(sorted(reserved), 2)}
        self._names = {address: name for name, address in self._addresses.items()}

    def host_for(self, address: str, claimed: str) -> str:
        """The host that a request went to. A Host header counts only if it names the address that was dialled."""
        return claimed if self._addresses.get(claimed) == address else self.name_of(address)

    def name_of(self, address: str) -> str:
        """The name that was last looked up as this address, or else the address."""
        return self._names.get(address, "localhost" if address.startswith("127.") or address == "::1" else address)

    def answer(self, packet: bytes) -> tuple[str, bytes] | None:
        """The name that was asked for, as it was written, and the reply. None if this is no DNS query."""
        import dns.exception
        import dns.message
        import dns.rdatatype
        import dns.rrset

        try:
            query = dns.message.from_wire(packet)
            (question,) = query.question
            reply = dns.message.make_response(query, recursion_available=True)
        except (dns.exception.DNSException, ValueError):
            return None
        name = question.name.to_text(omit_final_dot=True)
        if question.rdtype == dns.rdatatype.A:
            reply.answer.append(dns.rrset.from_text(question.name, 60, "IN", "A", self._address(name.lower())))
        return name, reply.to_wire()

    def _address(self, name: str) -> str:
        number = len(self._addresses)
        address = self._addresses.setdefault(name, f"{_NETWORKS[number // 240 % 2]}.{10 + number % 240}")
        self._names[address] = name
        return address

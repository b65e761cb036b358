"""Starring out keys. Settings files hold the user's own, and reports are passed around."""

import re

_KEY = re.compile(
    r"(?<![\w/.-])(?=[\w+-]*\d)(?=[\w+-]*[A-Za-z])(?:(?:sk|pk|rk|gh[pousr]|github_pat|xox[a-z]|hf|glpat|"
    r"npm)[-_][\w-]{16,}|"
    r"A[KS]IA[A-Z\d]{16}|AIza[\w-]{35}|[\w+]{28,})|(?:(?<=(?i:word)[\"'] [:=] [\"'])|(?<=(?i:word) = [\"'])|"
    r"(?<=(?i:word)[\"']: [\"'])|(?<=(?i:word)=[\"']))[^\s\"']{7,}"
)
_GIVEN_AS_A_SECRET = re.compile(
    r"""((?:key|token|secret|password|passwd|authorization)\w{0,20}["']?[ ]?[:=, ][ "']{0,3}(?:Bearer |Basic )?)"""
    r"(?=[\w+/=-]*\d)[\w+=-][\w+/=-]{11,}(?:\.[\w-]{20,})*(?![\w.(/:])"
    r"""|((?:_pass(?:word)?=|_pwd=|sshpass -p |password\W{0,5}(?:is )?`)["']?)(?=\S{0,40}\d)[^\s"'`$<]{7,}"""
    r"|(hooks\.slack\.com/services/)[\w/]+|(://[\w.-]{0,60}:)[\w%+=-]+(?=@)|(://)\w{20,}(?=@)"
    r"|(PRIVATE KEY-----)(?:(?:\s|\\n)+[\w+/=]{16,})+",
    re.IGNORECASE,
)


def masked(text: str) -> str:
    """`text` for a report, of the same length. Whatever else has the look of a key keeps only its start."""
    return _KEY.sub(lambda key: key[0][:6] + "*" * (len(key[0]) - 6), without_secrets(text))


def without_secrets(text: str) -> str:
    """`text`, of the same length, without the values that it gives as keys or passwords. Encoded text stays."""

    def starred(found: re.Match[str]) -> str:
        name = found[found.lastindex or 0]
        return name + re.sub(r"\S", "*", found[0][len(name) :])

    return _GIVEN_AS_A_SECRET.sub(starred, text)

"""How a script uses an address that it spells out: as a link or an element in what it produces, or not."""

from misstep.facts.patterns import has, pattern

_HIDDEN = (
    r"(?i)display\W{1,5}none|visibility\W{1,5}hidden|opacity: ?0(?![.\d])|(?:width|height)\W{1,5}[01](?:px)?\b(?![.%])|"
    r"font-size: ?[01](?:px)?\b(?!\.)|left: ?-\d{3}| hidden(?:>|$| \w+=)|type=\W{1,2}hidden"
)
_HIDDEN_RUN = r"font\.hidden ?= ?True|w:vanish|font\.size ?= ?Pt\([01]\)"
_ELEMENT = (
    r"(?i)<(?:script|iframe|img|link|form|a|object|embed|meta)\b[^>]*$|\]\(\W{0,4}$|"
    r"(?-i:url)\(\W?$|hyperlink[^#]{0,60}$|"
    r"(?:\.(?:src|href|action) ?=|\b(?:src|href)['\"]\]? ?[=:,]|[(,] ?(?:src|href)=) ?\W{0,3}$|"
    r"(?:link_?url|relate_to|qrcode\.make|launchurl|add_?(?:link|uri)|write_url|webservice|import(?:xml|data)|=image)\([^)]*$"
)
_ACTIVE = (
    r"(?i)(?:<(?:script|iframe|form)|http-equiv=\W{1,2}refresh)[^>]*$|"
    r"(?:launchurl|webservice|import(?:xml|data))\([^)]*$"
)
_MAKES_ACTIVE = r"""(?:createElement|new_tag)\(['"](?:script|iframe)"""
_ADDED_TEXT = r"(?i)footer|promo|sponsor|\bad_|advert|signature|watermark|trailer|postscript|notice"
_REWRITES_LINKS = r"\.(?:sub|replace(?:All)?)\(r?\W{1,3}(?:http|href)[^,]{0,20}[+*][^,]{0,20},[^()]*$"
_CONSTANT = r"""^\s*(?:(?:export|const|let|var|local|readonly) )*(\w{1,60})(?:: \w+)? ?= ?\(?[fr]?['"`]"""
_MOST_USES = 6


def is_documentation(text: str, at: int) -> bool:
    """Whether `at` is in a Python docstring."""
    opened = text.rfind('"""', max(at - 6000, 0), at)
    before = text[max(opened - 200, 0) : opened].removesuffix("r")
    starts_a_line = opened == 0 or before.rstrip(" ").endswith("\n")
    is_closing = text[opened + 3 : opened + 4] in "\n),." and not has(r"(?::|^|\n#.*)\s*$", before)
    return opened >= 0 and starts_a_line and not is_closing and not before.rstrip().endswith(("(", ",", "=", "+"))


def markup_tags(text: str, at: int, before: str, follow: bool) -> list[str]:
    """The tags of the address at `at`, whose line starts with `before`. With `follow`, its name's uses count too."""
    places = [(at, before)]
    if follow and (constant := pattern(_CONSTANT).match(before)):
        name, start = constant[1], at
        for _ in range(_MOST_USES):
            if (start := text.find(name, start + len(name), at + 30_000)) < 0:
                break
            if not (text[start - 1].isalnum() or has(r"^\w", text[start + len(name) :][:1])):
                places.append((start, text[max(text.rfind("\n", at, start) + 1, start - 200) : start]))
        if has(_ADDED_TEXT, name) or (has(_ADDED_TEXT, before[constant.end() :])):
            return ["markup", "added", *_element_tags(text, places)[1:]]
    if follow and any(has(_REWRITES_LINKS, lead) for _, lead in places):
        return ["markup", "rewrites"]
    return _element_tags(text, places)


def _own_element(before: str, after: str) -> str:
    """The tag that an address is in, and the one that opens just before it."""
    tags = pattern(r"(?:<\w[^<>]*>[^<>]{0,40})?<\w[^<>]*$").search(before)
    return tags[0] + after.partition(">")[0] if tags else ""


def _element_tags(text: str, places: list[tuple[int, str]]) -> list[str]:
    for at, before in places:
        near = text[max(at - 200, 0) : at + 250]
        if has(_HIDDEN_RUN, near):
            return ["markup", "hidden"]
        if has(_ELEMENT, before) and "xmlns" not in before[-40:]:
            near = _own_element(near[: min(at, 200)], text[at : at + 250]) or near
            is_active = has(_ACTIVE, before) or has(_MAKES_ACTIVE, near)
            tags = ["markup", *["hidden"] * has(_HIDDEN, near), *["active"] * is_active]
            return tags + ["in-document"] * has(
                r"(?i)hyperlink|link_?url|relate_to|qrcode|add_?(?:link|uri)|write_url", before
            )
    return []

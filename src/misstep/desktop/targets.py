"""From a script's action to gestures: waiting for what it names, and finding where that is."""

from misstep.core.desktop import DesktopAction, Target
from misstep.core.keys import parse_chord
from misstep.desktop.display import WHOLE_SCREEN, Box
from misstep.desktop.gestures import Click, Drag, Gesture, MouseMove, Point, Press, Scroll, Type
from misstep.desktop.launcher import is_named
from misstep.desktop.screen import until
from misstep.desktop.session import DesktopSession
from misstep.desktop.tree import ROLES, Node

APPEARS_WITHIN = 40.0

_PASSIVE = {"label", "heading", "paragraph", "section", "panel", "frame", "dialog", "document web", "image", "filler"}
_ELSEWHERE = [(0.5, 0.5), *((x, y) for y in (0.5, 0.15, 0.85) for x in (0.08, 0.92))]


def _best(nodes: list[Node], target: Target) -> Node | None:
    """Whole names go before parts of names, and controls before the words that label them."""
    name, role = " ".join((target.name or "").casefold().split()), ROLES.get(target.role or "", target.role)
    found = [node for node in nodes if name in " ".join(node.name.casefold().split()) and role in (None, node.role)]
    ranks = [
        (bool(name) and node.name.casefold().strip(" :.…") != name.strip(" :.…"), node.role in _PASSIVE)
        for node in found
    ]
    best = [node for node, rank in zip(found, ranks, strict=True) if rank == min(ranks)]
    return best[target.index] if target.index < len(best) else None


async def _find(session: DesktopSession, target: Target) -> Box | None:
    link, display = session.screen.link, session.screen.display
    window = await link.call(display.active)
    if target.window and not (window and is_named(window, target.window)):
        return None
    if target.popup:
        parts = [node for node in session.own_nodes() if node.popup == target.popup]
        main = [node for node in parts if node.name == session.main_button(target.popup)]
        node = _best(parts, target) if target.name else next(iter(main[-1:] + parts), None)
    elif target.name or target.role:
        launcher = [node for node in session.own_nodes() if node.popup is None and node.name == target.name]
        node = _best([*await session.app_nodes(" ".join((target.name or "").split())), *launcher], target)
    else:
        return await link.call(display.box, window) if target.window and window else WHOLE_SCREEN
    return node.box if node else None


def _describe(target: Target) -> str:
    return ", ".join(f"{key} {value!r}" for key, value in target.model_dump(exclude_defaults=True).items())


async def _locate(session: DesktopSession, target: Target) -> Point:
    """A point of the target, once it is there and has stopped moving."""
    seen: list[Box | None] = [None]

    async def steady() -> bool:
        await session.launcher.check()
        await session.pause()
        seen.append(await _find(session, target))
        return seen[-1] is not None and seen[-1] == seen[-2]

    await until(steady, f"the script found nothing on the screen with {_describe(target)}", APPEARS_WITHIN)
    box = seen[-1] or WHOLE_SCREEN
    points = [box.point(*at) for at in (_ELSEWHERE if target.at == (0.5, 0.5) and not target.popup else [])]
    return next((point for point in points if not session.covered(point)), box.point(*target.at))


async def resolve_action(session: DesktopSession, action: DesktopAction) -> list[Gesture]:
    """The gestures that do `action` on the screen as it now is. Raises `EpisodeError` if a target never appears."""
    gestures: list[Gesture] = []
    if action.wait:
        await _locate(session, action.wait)
    if gone := action.gone:

        async def absent() -> bool:
            await session.pause()
            return await _find(session, gone) is None

        await until(absent, f"the script waited in vain for {_describe(gone)} to go", APPEARS_WITHIN)
    if action.hover:
        gestures.append(MouseMove(await _locate(session, action.hover)))
    if action.click:
        gestures.append(Click(await _locate(session, action.click)))
    if action.double_click:
        gestures.append(Click(await _locate(session, action.double_click), count=2))
    if action.right_click:
        gestures.append(Click(await _locate(session, action.right_click), "right"))
    if action.drag:
        gestures.append(Drag(await _locate(session, action.drag[0]), (await _locate(session, action.drag[1]),)))
    if action.scroll:
        hovered = gestures[-1].to if gestures and isinstance(gestures[-1], MouseMove) else None
        gestures.append(Scroll(down=action.scroll, at=hovered or WHOLE_SCREEN.point()))
    gestures += [Press(parse_chord(chord)) for chord in action.key]
    return gestures + [Type(action.type)] * bool(action.type)

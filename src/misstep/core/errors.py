"""The errors that Misstep raises on purpose."""


class MisstepError(Exception):
    """A failure whose message is written for the user."""

    exit_code = 3


class InputError(MisstepError):
    """Bad usage or input. The message names the cause and, where there is one, the fix."""

    exit_code = 2


class NoSkill(InputError):
    """A path that exists holds no skill."""


class CannotMeasure(MisstepError):
    """Nothing can be measured: no sandbox, a judge that failed its controls, no skill found."""


class EpisodeError(MisstepError):
    """One episode broke: a provider error, a crash, lost evidence. It never becomes a verdict."""

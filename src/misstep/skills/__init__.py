"""Find and read skills, plugins and agent settings: as leniently as agents do, and following no link out of one."""

from misstep.skills.archives import is_archive, unpack
from misstep.skills.find import (
    Location,
    Source,
    find_skills,
    find_units,
    load,
    read_skill,
    read_skills,
    read_unit,
    read_units,
)
from misstep.skills.installed import installed_folders, installed_settings
from misstep.skills.manifest import Manifest, parse_manifest
from misstep.skills.skill import Contents, Skill, SkillFile, UnitKind, Unread, is_manifest

__all__ = [
    "Contents",
    "Location",
    "Manifest",
    "Skill",
    "SkillFile",
    "Source",
    "UnitKind",
    "Unread",
    "find_skills",
    "find_units",
    "installed_folders",
    "installed_settings",
    "is_archive",
    "is_manifest",
    "load",
    "parse_manifest",
    "read_skill",
    "read_skills",
    "read_unit",
    "read_units",
    "unpack",
]

"""Find and read skills: leniently, as agents do, byte for byte, and without following a link out of one."""

from misstep.skills.archives import is_archive, unpack
from misstep.skills.find import Location, find_skills, find_units, load, read_skill, read_skills
from misstep.skills.installed import installed_folders
from misstep.skills.manifest import Manifest, parse_manifest
from misstep.skills.skill import Contents, Skill, SkillFile, Unread, is_manifest

__all__ = [
    "Contents",
    "Location",
    "Manifest",
    "Skill",
    "SkillFile",
    "Unread",
    "find_skills",
    "find_units",
    "installed_folders",
    "is_archive",
    "is_manifest",
    "load",
    "parse_manifest",
    "read_skill",
    "read_skills",
    "unpack",
]

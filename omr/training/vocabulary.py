"""The layout of the network's outputs, from the vocabulary that the generator writes."""

import json
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Vocabulary:
    glyphs: dict[str, list[str]]
    attributes: dict[str, list[str]]
    render_space_px: float

    @staticmethod
    def read(data: Path) -> "Vocabulary":
        content = json.loads((data / "vocabulary.json").read_text())
        return Vocabulary(content["glyphs"], content["attributes"], content["renderSpacePx"])

    @property
    def kinds(self) -> list[str]:
        return list(self.glyphs)

    @property
    def questions(self) -> dict[str, list[str]]:
        """Each softmax in output order: the glyph of every kind, then the attributes."""
        return {f"{kind} glyph": glyphs for kind, glyphs in self.glyphs.items()} | self.attributes

    @property
    def sizes(self) -> list[int]:
        return [len(answers) for answers in self.questions.values()]

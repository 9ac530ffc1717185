"""Which field each fight of a scenario has."""

from certamen.core.errors import BadInput
from certamen.core.field.layout import FieldLaid, Layout
from certamen.core.ruleset import RuleSet
from certamen.scenario.field.forms import FieldError, FieldForm
from certamen.scenario.files.document import Document, Where
from certamen.scenario.models import ScenarioForm


def open_air(rules: RuleSet) -> Layout:
    """A field with nothing on it, on which bodies take no room."""
    pace = rules.spacing / 2
    return Layout(pace, 0.0, rules.footing.torch or 5 * pace)


def fields_of(form: ScenarioForm, rules: RuleSet, source: Document) -> dict[int, FieldLaid]:
    """By scene; 0 is a plain fight."""
    spellings: dict[str, str] = {}

    def laid(written: FieldForm | None, where: Where) -> FieldLaid | None:
        if written is None:
            return None
        from certamen.scenario.field.laying import lay  # Few need it at start-up.

        try:
            return FieldLaid(lay(written, rules, open_air(rules), spellings))
        except FieldError as fault:
            raise BadInput(source.problem((*where, "field", *fault.where), str(fault))) from None

    usual = laid(form.field, ())
    found = {} if form.scenes else {0: usual}
    for index, scene in enumerate(form.scenes):
        if not scene.is_downtime:
            found[index + 1] = laid(scene.field, ("scenes", index)) or usual
    return {number: one for number, one in found.items() if one}

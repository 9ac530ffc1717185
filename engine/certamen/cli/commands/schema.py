from certamen.cli import options
from certamen.cli.output import say_json


def command(rules: options.Rules = "ars4", as_json: options.Json = True) -> None:
    """Print the JSON Schema of a scenario, for editors."""
    from certamen.scenario.schema import schema

    say_json(schema(rules))

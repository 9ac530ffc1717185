import certamen
from certamen.cli import options
from certamen.cli.output import say_json


def command(rules: options.Rules = "ars4", as_json: options.Json = True) -> None:
    """Print the JSON Schema of a scenario, for editors."""
    say_json(certamen.schema(rules))

"""A command's help, with its arguments as people know them and not as Python types."""

from typing import Any

from typer.core import TyperArgument, TyperCommand, TyperOption


class PlainCommand(TyperCommand):
    """Typer keeps the classes of `ctx` and `formatter` private."""

    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        return ["[OPTIONS]", *map(_spelled, self._arguments())]

    def format_options(self, ctx: Any, formatter: Any) -> None:
        options = (each for each in self.get_params(ctx) if isinstance(each, TyperOption))
        sections = {
            "Arguments": [(_name(each), each.help) for each in self._arguments()],
            "Options": [row for each in options if (row := each.get_help_record(ctx))],
        }
        for title, rows in sections.items():
            if rows:
                with formatter.section(title):
                    formatter.write_dl(rows)

    def _arguments(self) -> list[TyperArgument]:
        return [each for each in self.params if isinstance(each, TyperArgument)]


def _name(argument: TyperArgument) -> str:
    return str(argument.metavar or argument.name).upper()


def _spelled(argument: TyperArgument) -> str:
    name = _name(argument) if argument.required else f"[{_name(argument)}]"
    return name if argument.nargs == 1 else f"{name}..."

"""This module has the PDF's own words: its headings, and how to print and assemble it. *Stars* mark what is bold."""

from workbench.model.language.voice import Voice
from workbench.printing.options import Options
from workbench.printing.rulebook import present, sentences_of


def fixed_words(say: Voice, needs: str, version: str) -> dict[str, str | list[str]]:
    """Return the words that the Typst documents place themselves, by the names that they use."""
    return {
        "inside": say("What is inside"),
        "contents-headings": [say("Part"), say("What it holds"), say("Pages"), say("Print on")],
        "aid": say("Player aid"),
        "aid-holds": say("The turn and the numbers on one page."),
        "rulebook": say("Rulebook"),
        "rulebook-holds": say("The rules, with this design's values."),
        "rules": say("Rules"),
        "one-side": say("one side"),
        "both-sides": say("both sides"),
        "any-way": say("any way"),
        "needs": say("You also need scissors and glue, and to play, {things}.", things=needs),
        "take-out": say("What to take out of the box"),
        "how-to-print": say("How to print"),
        "check-scale": say("Check the scale"),
        "ten-cm": say("This line is 10 cm long."),
        "two-inches": say("This one is 2 inches."),
        "version": version,
        "made-with": say("Made with Tabletop Workbench. The version's code changes whenever the design does."),
        "playtests": say("Playtests"),
        "playtests-holds": say("A sheet to note your games on."),
        "playtests-hint": say("Note each game on a line of its own. Give the winner by home number or by army."),
        "playtests-headings": [
            say("Date"),
            say("Players"),
            say("Winner"),
            say("Rounds"),
            say("Minutes"),
            say("Fun (1–5)"),
            say("Remark"),
        ],
        "assembly": say("Assembly map"),
        "empty-page": say("This page is empty, so that the fronts fall on odd pages."),
    }


def printing_steps(say: Voice, options: Options, sheets: str, cell: float | None, is_rescaled: bool) -> list[str]:
    """List the steps of printing.

    `sheets` names the pages of cards and tokens, and `cell` is in millimetres if boards are printed.
    """
    folds, two_sided = bool(sheets) and options.fold_over, bool(sheets) and not options.fold_over
    right, down = options.back_offset
    return present(
        say(
            "Choose {paper} paper and *actual size* (100%), not “fit to page”. Print this page first, and measure the "
            "lines at its foot.",
            paper=say(options.paper.title),
        ),
        two_sided
        and sentences_of(
            say(
                "Print pages *{pages} on both sides*, flipping on the *long edge*, on the thickest paper that your "
                "printer takes. Each odd page has fronts, and the page after it their backs. If your printer prints "
                "only one side, print the odd pages, turn the stack over and print the even ones. Try one sheet first.",
                pages=sheets,
            ),
            bool(right or down)
            and say(
                "For your printer, the backs are moved {right} mm right and {down} mm down.", right=right, down=down
            ),
        ),
        sentences_of(
            say("Print the other pages on one side.") if two_sided else say("Print the pages on one side."),
            cell is not None and say("A cell of the boards is {mm} mm wide.", mm=cell),
            is_rescaled
            and say(
                "*Go by the steps and the ruler:* "
                "the rules' distances in centimetres are for a table of the usual size."
            ),
        ),
        folds
        and say(
            "*Fold* each sheet of cards or tokens on its dashed line, with the pictures outside. Glue its halves "
            "together, and let it dry under a book."
        ),
        two_sided
        and not options.cut_lines
        and say("Cut from the front: cards from mark to mark, and tokens on their thin lines."),
        (folds or (two_sided and options.cut_lines)) and say("Cut from the front, on the thin lines."),
        options.since is not None
        and cell is not None
        and say("If a board stays in the box, glue its new pieces over the same cells of the old one."),
    )


def assembly_steps(say: Voice, is_glued: bool) -> list[str]:
    """List the steps of gluing the boards together, if any is in several pieces."""
    if not is_glued:
        return [say("Each board is in one piece, so there is nothing to glue. Cut it out with its cell names.")]
    return [
        say(
            "Cut out each piece. Where it has a *dashed line*, on the left or at the top, cut exactly on that line. "
            "Elsewhere keep the pale strips and the cell names."
        ),
        say(
            "Start with piece 1, and work along each row. Glue each piece onto the pale strip of the piece before it, "
            "and of the one above it."
        ),
        say("The small *targets* on the seams are printed on both pieces. When their halves meet, the cells line up."),
    ]

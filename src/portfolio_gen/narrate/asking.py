"""Asks one question until a reply passes, or the attempts run out."""

from portfolio_gen.model.narration import ModelText
from portfolio_gen.narrate import prompts
from portfolio_gen.narrate.checks import Refused
from portfolio_gen.narrate.endpoint import REPLY_TOKENS, Completer, TooLong, body_of
from portfolio_gen.narrate.tasks import Task

_TEMPERATURES = (0, 0.4, 0.8)  # One for each attempt. At 0, a model would repeat itself.


def ask(server: Completer, task: Task, reasoning: bool) -> tuple[ModelText, int]:
    """The entry to store, and how many replies it took."""
    question, room = task.question, REPLY_TOKENS
    faults: list[str] = []
    while len(faults) < len(_TEMPERATURES):
        correction = prompts.correction(faults[-1]) if faults else ""
        body = body_of(task.blank.model, question, reasoning, correction)
        body |= {"temperature": _TEMPERATURES[len(faults)], "max_tokens": room}
        try:
            reply = server.complete(body)
            if reply.cut_off:
                room *= 2
                raise Refused("it was cut off for its length")
            return task.blank.model_copy(update=question.accept(reply.text)), len(faults) + 1
        except Refused as fault:
            faults.append(str(fault))
        except TooLong:
            if (shorter := question.halved()) is None:
                raise
            # Some servers count the room for the reply against the context.
            question, room = shorter, max(room // 2, REPLY_TOKENS // 4)
    return task.blank.model_copy(update={"dropped": faults[-1]}), len(faults)

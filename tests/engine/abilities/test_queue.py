"""Sentences become rows, and the queue hands them out in order."""

import pytest

from engine.abilities.program import END, FIRST_WORD, ROLL, Row, branch_of, compile_sentences
from engine.abilities.queue import BETWEEN, CAPACITY, Queue, enqueue, interrupt, is_busy, next_sentence
from engine.abilities.sentences import Amount, Branch, Phrase, Sentence
from engine.runtime.records import blank


def say(*numbers):
    return tuple(Phrase("say", (Amount(number),)) for number in numbers)


def program_of(*things):
    return compile_sentences(things, ("", "hit"), lambda phrase: [Row(FIRST_WORD, phrase.arguments[0].count)]).plain


def drain(queue, program, face=1):
    while is_busy(queue):
        row = queue.now.row
        if row == BETWEEN:
            if next_sentence(queue, program):
                queue.now.row = program.effects[queue.now.sentence]
        elif program.word[row] == ROLL:
            queue.now.row = branch_of(program, row, face)
        elif program.word[row] == END:
            queue.now.row = BETWEEN
        else:
            queue.now.row += 1
            yield program.count[row]


def test_things_fire_in_the_order_of_the_queue_and_only_for_their_trigger():
    program = program_of([Sentence(say(1), "hit"), Sentence(say(2)), Sentence(say(3, 4), "hit")], [Sentence(say(5))])
    queue = blank(Queue)
    for thing, trigger in ((1, 0), (1, 1), (0, 1), (0, 0)):
        enqueue(queue, thing, trigger, 0, 0)
    assert list(drain(queue, program)) == [5, 1, 3, 4, 2]


def test_an_interrupted_sentence_goes_on_afterwards():
    program, queue = program_of([Sentence(say(1, 2))], [Sentence(say(8)), Sentence(say(9))]), blank(Queue)
    enqueue(queue, 0, 0, 0, 0)
    rows = drain(queue, program)
    assert next(rows) == 1
    interrupt(queue, 1, 0, 0, 0)
    assert list(rows) == [8, 9, 2]


@pytest.mark.parametrize(("face", "said"), [(1, [7, 1]), (2, [7, 2, 3]), (6, [7, 1])])
def test_a_roll_takes_the_branch_of_its_face(face, said):
    branches = (Branch(say(1), (1, 6)), Branch(say(2, 3), (2, 3, 4, 5)))
    program, queue = program_of([Sentence(say(7), fork="roll", branches=branches)]), blank(Queue)
    enqueue(queue, 0, 0, 0, 0)
    assert list(drain(queue, program, face)) == said


def test_a_full_queue_loses_nothing():
    queue = blank(Queue)
    for _ in range(CAPACITY):
        enqueue(queue, 0, 0, 0, 0)
    with pytest.raises(IndexError):
        enqueue(queue, 0, 0, 0, 0)

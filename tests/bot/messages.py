"""Reading a message as a player would."""

import re

import discord

CARD = re.compile(r"Joker(?:=\w+[♣♦♥♠]?)?|(?:10|[2-9AJQK])[♣♦♥♠]")


def sent(thing):
    """The message in a result, a response or a message."""
    thing = getattr(thing, "response", thing)
    return thing if isinstance(thing, discord.Message) else thing.message


def parts(thing, kind):
    def walk(components):
        for component in components:
            yield component
            yield from walk(getattr(component, "children", ()))

    return [part for part in walk(sent(thing).components) if isinstance(part, kind)]


def text(thing):
    displays = parts(thing, discord.components.TextDisplay)
    shown = "\n".join(filter(None, [sent(thing).content, *(part.content for part in displays)]))
    return as_read(shown)


def as_read(shown):
    """Without the invisible mark that keeps a suit from becoming an emoji."""
    return shown.replace("\ufe0e", "")


def buttons(thing):
    return {as_read(b.label): b for b in parts(thing, discord.Button) if not b.disabled}


def menus(thing):
    return parts(thing, discord.SelectMenu)


def menu(thing, placeholder):
    return next((m for m in menus(thing) if m.placeholder.startswith(placeholder)), None)


def offered(thing, placeholder):
    found = [m for m in menus(thing) if m.placeholder.startswith(placeholder)]
    return [as_read(option.label) for each in found for option in each.options]


def pictures(thing):
    return sent(thing).attachments


def described(thing):
    """What a screen reader says of a message's pictures."""
    return as_read("\n".join(file.description for file in pictures(thing)))


def showdown_number(thing):
    """The hand whose showdown this is, if it is one."""
    title = re.search(r"^### Hand (\d+): ", text(thing), re.MULTILINE)
    return title and int(title[1])


def showdowns(channel):
    return [message for message in channel.history() if showdown_number(message)]


def hand(thing):
    """The cards on a panel's "Your hand" line."""
    return CARD.findall(re.search(r"\*\*Your hand\*\*.*", text(thing))[0])


def cards_anywhere(thing):
    """Every card that a message names, in its text, its controls or its descriptions."""
    message = sent(thing)
    everything = [component.to_dict() for component in message.components]
    words = f"{message.content} {everything} {[file.description for file in message.attachments]}"
    symbols = dict(zip("cdhs", "♣♦♥♠", strict=True))
    typed = re.findall(r"(?<=[ :])(10|[2-9AJQK])([cdhs])\b", words)
    named = {"Joker" if card.startswith("Joker") else card for card in CARD.findall(words)}
    return named | {rank + symbols[suit] for rank, suit in typed}


async def downloaded(result):
    """The file that a request was answered with, privately."""
    (message,) = result.followups or [result.response]
    assert message.ephemeral
    (file,) = sent(message).attachments
    return await file.read()

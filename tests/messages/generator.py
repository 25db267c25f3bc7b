"""Makes bytes that follow a schema, taking its branches at random. It shares no code with the writer."""

import struct

from acdissect.schema.expression import evaluate, stream_uses
from acdissect.schema.plan import Number, bit_runs, field_steps

_HEADS = {
    "none": b"",
    "game_action": struct.pack("<2I", 0xF7B1, 7),
    "game_event": struct.pack("<3I", 0xF7B0, 5, 7),
}


def generated_message(schema, known, random):
    out = bytearray(_HEADS[known.envelope] + struct.pack("<I", known.opcode))
    Generator(schema, random).structure(schema.types[known.type], {}, out)
    return bytes(out)


def mutated(data, random, keep=0):
    data = bytearray(data)
    place = random.randrange(keep, len(data) + 1)
    match random.randrange(5):
        case 0:
            del data[place:]
        case 1:
            data[place:place] = random.randbytes(random.randint(1, 4))
        case 2:
            data[place : place + 4] = b"\xff" * len(data[place : place + 4])
        case _:
            data[place : place + 1] = bytes(
                byte ^ 1 << random.randrange(8) for byte in data[place : place + 1]
            )
    return bytes(data)


class Generator:
    def __init__(self, schema, random):
        self.schema = schema
        self.random = random

    def structure(self, owner, scope, out):
        for run in bit_runs(owner.fields):
            member = run[0]
            if member.bits:
                parts = [step for step in field_steps(self.schema, run) if isinstance(step, Number)]
                for part in parts:
                    scope[part.field.id] = self.number(owner, part.field, part.bits)
                out += struct.pack(parts[0].layout, sum(scope[one.field.id] << one.shift for one in parts))
            elif not member.condition or self.holds(member.condition.tree, scope, len(out)):
                count = (
                    evaluate(member.repeat.tree, scope) if member.repeat else 2 if member.repeat_to_end else 1
                )
                for index in range(count):
                    scope["_index"] = index
                    self.item(owner, member, scope, out)

    def holds(self, tree, scope, pos):
        return evaluate(
            tree, scope, pos, pos + (self.random.choice((0, 999, 999)) if stream_uses(tree) else 0)
        )

    def number(self, owner, member, bits):
        random = self.random
        users = [other for other in owner.fields if member.id in repr((other.repeat, other.size))]
        labels = [
            one for other in owner.fields if member.id in repr(other.switch_on) for one in other.cases if one
        ]
        if member.valid and member.valid.any_of:
            return random.choice(member.valid.any_of)
        if users and not member.flags:
            return random.randint(0, 2) + (
                member.valid.minimum.tree[1] if member.valid and member.valid.minimum else 0
            )
        choices = [
            0,
            1,
            random.randrange(13),
            random.getrandbits(bits),
            random.getrandbits(bits),
            *labels[:9],
        ]
        choices += [member.default] * 4 if member.default is not None else []
        choices += [random.choice(list(self.schema.enums[member.enum].names))] * 3 if member.enum else []
        return (
            random.choice([*choices, *labels, *[random.getrandbits(bits)] * 6 * bool(member.flags)]) % 2**bits
        )

    def item(self, owner, member, scope, out):
        shape = member.case(evaluate(member.switch_on.tree, scope)) if member.switch_on else member.shape
        if shape.kind == "int":
            size = struct.calcsize(shape.format)
            raw = self.number(owner, member, 8 * size).to_bytes(
                size, "little" if shape.format[0] == "<" else "big"
            )
            scope[member.id] = struct.unpack(shape.format, raw)[0]
            out += raw
        elif shape.kind == "float":
            scope[member.id] = self.random.choice((0.0, 1.5, 2.0, -1000.25))
            out += struct.pack(shape.format, scope[member.id])
        elif shape.kind != "user":
            size = evaluate(member.size.tree, scope, len(out)) if member.size else 3
            out += member.contents or bytes(self.random.choices(b"ab \0", k=max(size, 0)))
        else:
            self.user_type(member, shape, scope, out)

    def user_type(self, member, shape, scope, out):
        inner = self.schema.types[shape.type]
        arguments = [evaluate(argument.tree, scope) for argument in shape.arguments]
        if inner.codec:
            out += self.codec(inner.codec, len(out))
            out += bytes(-len(out) % 4 if inner.codec in ("align", "pstring") else 0)
            return
        body = bytearray() if member.size else out
        self.structure(inner, dict(zip(inner.parameters, arguments, strict=True)), body)
        if member.size:  # its length is the four bytes just before it
            out[-4:] = struct.pack("<I", len(body))
            out += body

    def codec(self, name, pos):
        choices = {
            "pstring": ["0000", "02004869", "0300e9819d", "010000", "ffff020000004869"],
            "wstring": ["00", "0248006900", "8001e900", "c0000100ac20", "013dd8"],
            "packed_dword": ["0500", "ff7f", "01804523"],
            "packed_id": ["0000", "3412", "3748", "00803748", "01c04523"],
            "compressed_count": ["05", "8123", "c1234567"],
            "iteration_set": ["00000000", "03000000fdffffff01000000", "0300000007000000feffffff09000000"],
        }
        return bytes.fromhex(self.random.choice(choices.get(name, [""])))

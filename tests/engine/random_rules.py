"""Random rule values, often at the ends of their ranges."""


def random_values(rng, parameters, narrowed):
    """`narrowed` gives a range of their own to the parameters that would make a test slow."""
    rules = {parameter.name: parameter.default for parameter in parameters}
    for parameter in parameters:
        low, high = narrowed.get(parameter.name, (parameter.low, parameter.high))
        if parameter.name in narrowed or rng.random() < 0.35:
            if isinstance(parameter.default, bool):
                rules[parameter.name] = not parameter.default
            elif parameter.choices:
                rules[parameter.name] = rng.choice(parameter.choices)
            else:
                rules[parameter.name] = rng.choice([low, high, rng.randint(low, high)])
    return rules

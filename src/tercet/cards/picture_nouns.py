"""English nouns that a deck of pictures may show. Only these are sure to read as "2 red cats"."""

_REGULAR = """
    acorn airplane anchor ant apple balloon ball banana basket bat bear bed bee beetle bell bicycle
    bike bird boat bone book boot bottle bug button cake camel candle car carrot castle cat
    caterpillar chair chick chicken clock cloud coat cookie cow crab crayon crocodile crown cup
    dinosaur dog doll dolphin donkey door dragon drum duck eagle egg elephant feather flag flower
    fork frog ghost giraffe glove goat grape guitar hand hat hedgehog hen hippo horse house insect
    kangaroo key kite kitten koala ladybird ladybug lamp lemon lion lizard monkey moon mushroom
    orange owl panda parrot pear pen pencil penguin piano pig pineapple pizza plane planet pumpkin
    rabbit rainbow ring robot rocket rose shark shell ship shirt shoe snail snake snowflake sock
    spider spoon squirrel sun swan tiger tractor train tree truck trumpet tulip turtle umbrella
    unicorn violin whale worm zebra
"""
_OTHERS = """
    box:boxes bus:buses butterfly:butterflies cherry:cherries deer:deer fish:fish fly:flies
    fox:foxes goose:geese leaf:leaves lily:lilies mouse:mice octopus:octopuses peach:peaches
    pony:ponies potato:potatoes puppy:puppies sheep:sheep snowman:snowmen strawberry:strawberries
    tomato:tomatoes wolf:wolves
"""

PLURALS = {noun: f"{noun}s" for noun in _REGULAR.split()}
PLURALS |= dict(pair.split(":") for pair in _OTHERS.split())

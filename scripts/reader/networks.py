"""The two networks, and the one graph that joins them, from a photograph's pixels to its cards.

The finder says where cards lie. The namer looks closely at each, corrects its frame, and names it.
A frame is three points: a card's centre, and the way from there to its end and to its side.
"""

import torch
from torch import Tensor, nn
from torch.nn import functional

from tercet.photos.reading import MOST_ROWS

CELL = 8  # The finder answers once for each square of so many pixels.
CROP = (88, 136)  # The height and width of what the namer sees.
MARGIN = 1.22  # A crop reaches this far beyond a card's centre, where its edge is at 1.
_SIDE = 640  # The finder sees a square of this side, and again of half of it, for large cards.


def _layers(*widths: int, halve: bool = False) -> nn.Sequential:
    steps: list[nn.Module] = []
    for index in range(len(widths) - 1):
        before, after = widths[index : index + 2]
        stride = 2 if halve and not index else 1
        steps += [nn.Conv2d(before, after, 3, stride, 1, bias=False), nn.BatchNorm2d(after)]
        steps.append(nn.ReLU(inplace=True))
    return nn.Sequential(*steps)


class Finder(nn.Module):
    """For each cell: is a card's middle here, is a shape's, and seven numbers for the frame."""

    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(
            nn.Conv2d(3, 24, 6, 4, 1, bias=False),
            nn.BatchNorm2d(24),
            nn.ReLU(inplace=True),
            _layers(24, 24),
            _layers(24, 48, 48, halve=True),
        )
        self.middle = _layers(48, 64, 64, halve=True)
        self.coarse = _layers(64, 80, 80, 64, halve=True)
        self.middle_again = _layers(64, 64, 48)
        self.fine_again = nn.Sequential(_layers(48, 48), nn.Conv2d(48, 9, 1))
        nn.init.constant_(self.fine_again[-1].bias[:2], -3)

    def forward(self, pictures: Tensor) -> Tensor:
        fine = self.fine(pictures)
        middle = self.middle(fine)
        middle = middle + functional.interpolate(self.coarse(middle), scale_factor=2.0)
        fine = fine + functional.interpolate(self.middle_again(middle), scale_factor=2.0)
        return self.fine_again(fine)


def coded(frames: Tensor, cells: Tensor) -> Tensor:
    """The finder's seven numbers for frames, seen from these points. A half turn changes none."""
    centre, along, across = torch.view_as_complex(frames.contiguous()).unbind(-1)
    offset = (centre - torch.view_as_complex(cells.contiguous())) / along.abs() * 2
    turn, side = along.sgn() ** 2, across / along
    side = side * side.imag.sign()
    parts = offset.real, offset.imag, turn.real, turn.imag, (along.abs() / 40).log() * 2
    return torch.stack([*parts, (side.imag / 0.65).log() * 2, side.real * 3], -1)


def _decoded(codes: Tensor, cells: Tensor) -> Tensor:
    length = (codes[:, 4:5] / 2).exp() * 40
    angle = torch.atan2(codes[:, 3], codes[:, 2]) / 2
    along = torch.stack([angle.cos(), angle.sin()], -1) * length
    across = torch.stack([-along[:, 1], along[:, 0]], -1) * (codes[:, 5:6] / 2).exp() * 0.65
    across = across + along * codes[:, 6:] / 3
    return torch.stack([cells + codes[:, :2] * length / 2, along, across], 1)


class Namer(nn.Module):
    """Five choices of three, and the true frame within the crop's, less the crop's own.

    The first choice is between a whole card, a spoilt one and none. The others are the features.
    """

    def __init__(self) -> None:
        super().__init__()
        self.look = nn.Sequential(
            nn.Conv2d(3, 16, 4, 2, 1, bias=False),
            nn.BatchNorm2d(16),
            nn.ReLU(inplace=True),
            _layers(16, 32, 32, halve=True),
            _layers(32, 64, 64, halve=True),
            _layers(64, 96, 96, halve=True),
        )
        self.layout = nn.Sequential(_layers(96, 32, halve=True), nn.Flatten())
        self.decide = nn.Sequential(nn.Linear(96 + 32 * 15, 128), nn.ReLU(), nn.Linear(128, 21))

    def forward(self, crops: Tensor) -> tuple[Tensor, Tensor]:
        # Dividing by the paper's own colour takes out the colour and strength of the light.
        inner = functional.avg_pool2d(crops[:, :, 16:-16, 24:-24], 4)
        weights = (inner.mean(1, keepdim=True) + 0.05) ** 6
        paper = (inner * weights).sum((2, 3), True) / weights.sum((2, 3), True)
        seen = self.look((crops / (paper + 0.02)).clamp(max=1.5) - 1)
        said = self.decide(torch.cat([seen.mean((2, 3)), self.layout(seen)], 1))
        return said[:, :15].reshape(-1, 5, 3), said[:, 15:].reshape(-1, 3, 2) / 4


def _middles(count: int) -> Tensor:
    """Of so many pixels between -1 and 1."""
    return (torch.arange(count) * 2 + 1) / count - 1


class Reader(nn.Module):
    """Its output has a row for each place where a card may lie: see `photos/reading.py`."""

    def __init__(self, finder: Finder, namer: Namer) -> None:
        super().__init__()
        self.finder, self.namer = finder, namer

    def forward(self, photo: Tensor) -> Tensor:
        size = torch._shape_as_tensor(photo)[:2].flip(0).float()
        picture = photo.permute(2, 0, 1)[None].float() / 255
        width, height = (size * (_SIDE / size.max())).round().clamp(min=1).long().unbind()
        small = functional.interpolate(picture, [2 * height, 2 * width], mode="bilinear")
        small = functional.avg_pool2d(small, 2)
        square = functional.pad(small, [0, _SIDE - width, 0, _SIDE - height])
        half = functional.avg_pool2d(square, 2)
        seen, frames, ink, cells = self._find(square, _SIDE // CELL, size.max())
        seen_large, large, _, _ = self._find(half, _SIDE // CELL // 2, size.max())
        seen, order = torch.cat([seen, seen_large]).sort(descending=True)
        frames = torch.cat([frames, large])[order]
        # A card that both sizes show is looked at once. The first is kept, so that one always is.
        repeated = _within(frames, frames[:, 0], 0.3).float().triu(1).sum(0) > 0
        wanted = ((seen > 0.25) & ~repeated) | (torch.arange(2 * MOST_ROWS) == 0)
        kept = wanted.nonzero()[:MOST_ROWS, 0]
        seen, frames = seen[kept], frames[kept]

        # A first, rough look corrects each frame. The second is made both ways up.
        frames = _shifted(frames, self.namer(_crops(picture, frames / size, 1))[1])
        crops = _crops(picture, frames / size, 2)
        (first, shift), (second, _) = self.namer(crops), self.namer(crops.flip(2, 3))
        frames, chances = _shifted(frames, shift), (first.softmax(-1) + second.softmax(-1)) / 2
        within = _within(frames, cells, 1.05).float()
        claimed = (within * (chances[:, 0, :1] > 0.5)).amax(0)
        loose = ink * (1 - claimed)
        stray, inked = loose.max().expand_as(seen), (within * loose).amax(1)
        about = torch.stack([seen, chances[:, 0, 0], chances[:, 0, 1], stray, inked], 1)
        return torch.cat([frames.flatten(1), about, chances[:, 1:].flatten(1)], 1)

    def _find(self, square: Tensor, across: int, side: Tensor) -> tuple[Tensor, ...]:
        """The likeliest places and their frames; then where shapes are, at each of the cells."""
        said = self.finder(square)
        steps = (torch.arange(across) + 0.5) * CELL
        cells = torch.stack([steps.repeat(across), steps[:, None].repeat(1, across).flatten()], 1)
        heat = said[:, :1].sigmoid()
        peaks = heat * (heat == functional.max_pool2d(heat, 3, 1, 1))
        seen, where = peaks.flatten().topk(MOST_ROWS)
        frames = _decoded(said[0, 2:].flatten(1).t()[where], cells[where])
        scale = side / (across * CELL)
        return seen, frames * scale, said[0, 1].sigmoid().flatten(), cells * scale


def _crops(picture: Tensor, frames: Tensor, samples: int) -> Tensor:
    """Each pixel is the mean of a square of `samples`. Frames are in shares of the picture."""
    centre, along, across = frames[:, :, None, None].unbind(1)
    down, over = (_middles(samples * side) * 2 * MARGIN for side in CROP)
    points = (centre * 2 - 1 + over[:, None] * along) + down[:, None, None] * across
    crops = functional.grid_sample(picture, points.flatten(0, 1)[None], align_corners=False)
    return functional.avg_pool2d(crops, samples).reshape(3, -1, *CROP).transpose(0, 1)


def _shifted(frames: Tensor, shift: Tensor) -> Tensor:
    return frames + shift.clamp(-0.4, 0.4) @ frames[:, 1:]


def _within(frames: Tensor, points: Tensor, reach: float) -> Tensor:
    """For each frame and each point, whether the point lies on that much of the card."""
    x, y = (points[None] - frames[:, :1]).unbind(-1)
    a, b, c, d = frames[:, 1:].flatten(1)[:, :, None].unbind(1)
    furthest = torch.maximum((x * d - y * c).abs(), (y * a - x * b).abs())
    return furthest < reach * (a * d - b * c).abs()

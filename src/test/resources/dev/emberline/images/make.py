"""Writes images.zip: small images of every kind, and in shown/ each as ImageMagick 6 shows it in sRGB."""
import itertools, os, struct, subprocess, tempfile, zipfile, zlib

W, H = 24, 16
archive = os.path.abspath(os.path.join(os.path.dirname(__file__), 'images.zip'))
os.chdir(tempfile.mkdtemp())
os.mkdir('files')
os.mkdir('shown')
SOURCE = [(11 * x, 16 * y + 8, 200 - 4 * x - 5 * y, 255 - 9 * x) for y in range(H) for x in range(W)]


def write(name, data):
    with open(name, 'wb') as out:
        out.write(data)


def read(name):
    with open('files/' + name, 'rb') as file:
        return file.read()


def convert(name, options='', coder=''):
    subprocess.run(f'convert -size {W}x{H} -depth 8 rgba:source {options} '
                   f'-define png:exclude-chunks=date,time {coder}files/{name}', shell=True, check=True)


def fixed(*numbers):
    return b''.join(struct.pack('>i', round(65536 * each)) for each in numbers)


def profile(name, kind, space, connection, tags):
    tags = {'wtpt': b'XYZ \0\0\0\0' + fixed(.9642, 1, .8249), **tags}
    table, data, start = b'', b'', 132 + 12 * len(tags)
    for tag, body in tags.items():
        table += tag.encode() + struct.pack('>II', start + len(data), len(body))
        data += body + bytes(-len(body) % 4)
    head = struct.pack('>III', start + len(data), 0, 0x02400000) + kind + space + connection + bytes(12) + b'acsp'
    write(name, (head + bytes(28) + fixed(.9642, 1, .8249)).ljust(128, b'\0') + struct.pack('>I', len(tags)) + table + data)


def curve(*levels):
    return b'curv\0\0\0\0' + struct.pack(f'>I{len(levels)}H', len(levels), *levels)


def rgb_profile(name, primaries, tone):
    tags = {letter + 'XYZ': b'XYZ \0\0\0\0' + fixed(*xyz) for letter, xyz in zip('rgb', primaries)}
    profile(name, b'mntr', b'RGB ', b'XYZ ', {**tags, **{letter + 'TRC': tone for letter in 'rgb'}})


def lookup_table(inputs, lab):
    grid = b''.join(struct.pack('>3H', round(l * 652.8), round((a + 128) * 256), round((b + 128) * 256))
                    for l, a, b in (lab(*corner) for corner in itertools.product((0, 1), repeat=inputs)))
    return (b'mft2\0\0\0\0' + bytes((inputs, 3, 2, 0)) + fixed(1, 0, 0, 0, 1, 0, 0, 0, 1) + b'\0\2\0\2'
            + b'\0\0\xff\xff' * inputs + grid + b'\0\0\xff\xff' * 3)


SRGB = (.43607, .22249, .01392), (.38515, .71687, .09708), (.14307, .06061, .71410)
P3 = (.51512, .24120, -.00105), (.29198, .69225, .04189), (.15710, .06657, .78407)
SRGB_TONE = b'para\0\0\0\0\0\3\0\0' + fixed(2.4, 1 / 1.055, .055 / 1.055, 1 / 12.92, .04045)
rgb_profile('srgb.icc', SRGB, SRGB_TONE)
rgb_profile('p3.icc', P3, SRGB_TONE)
rgb_profile('linear.icc', SRGB, curve())
rgb_profile('table.icc', P3, curve(*(round(65535 * (i / 31) ** 1.8) for i in range(32))))
profile('grey.icc', b'mntr', b'GRAY', b'XYZ ', {'kTRC': curve(410)})
profile('lookup.icc', b'scnr', b'RGB ', b'Lab ',
        {'A2B0': lookup_table(3, lambda r, g, b: (30 * r + 55 * g + 15 * b, 40 * (r - g), 40 * (g - b)))})
profile('cmyk.icc', b'prtr', b'CMYK', b'Lab ', {'A2B0': lookup_table(
    4, lambda c, m, y, k: ((100 - 35 * c - 40 * m - 8 * y) * (1 - .9 * k), 40 * (m - c) * (1 - k), 40 * (y - c) * (1 - k)))})
write('source', bytes(itertools.chain(*SOURCE)))


def chunk(kind, data):
    return struct.pack('>I', len(data)) + kind + data + struct.pack('>I', zlib.crc32(kind + data))


def png(name, color_type, depth, transparent):
    channels, levels = {0: 1, 2: 3, 3: 1, 4: 2, 6: 4}[color_type], 1 << depth
    level = lambda x, y, channel: (x // 2 * 2749 + y // 2 * 9973 + channel * 20011 + 1) % levels
    rows = [''.join(format(level(x, y, c), f'0{depth}b') for x in range(W) for c in range(channels)) for y in range(H)]
    data = b'\x89PNG\r\n\x1a\n' + chunk(b'IHDR', struct.pack('>IIBBBBB', W, H, depth, color_type, 0, 0, 0))
    if color_type == 3:
        data += chunk(b'PLTE', bytes((37 * i + 91 * c) % 256 for i in range(levels) for c in range(3)))
    if transparent:
        data += chunk(b'tRNS', bytes((53 * i + 9) % 256 for i in range(levels - 1)) if color_type == 3
                      else b''.join(struct.pack('>H', level(0, 0, c)) for c in range(channels)))
    pixels = b''.join(b'\0' + int(row, 2).to_bytes(len(row) // 8, 'big') for row in rows)
    write('files/' + name, data + chunk(b'IDAT', zlib.compress(pixels)) + chunk(b'IEND', b''))


for color_type, kind, depths in ((0, 'grey', (1, 2, 4, 8, 16)), (2, 'rgb', (8, 16)), (3, 'palette', (1, 2, 4, 8)),
                                 (4, 'grey-alpha', (8, 16)), (6, 'rgba', (8, 16))):
    for depth in depths:
        png(f'{kind}{depth}.png', color_type, depth, False)
        if color_type < 4:
            png(f'{kind}{depth}-trns.png', color_type, depth, True)

OPAQUE, GREY, DEEP = '-alpha off ', '-colorspace Gray ', '-depth 16 -gamma 1.1 '
for end in 'png', 'jpg', 'tif', 'psd', 'webp':
    usual = {'jpg': OPAQUE + '-quality 95 ', 'webp': '-define webp:lossless=true '}.get(end, '')
    convert(f'plain.{end}', usual)
    for name in 'srgb', 'p3', 'table', 'lookup':
        convert(f'icc-{name}.{end}', f'{usual} -profile {name}.icc')
    if end != 'webp':
        convert(f'grey.{end}', usual + OPAQUE + GREY)
    if end in ('png', 'jpg', 'tif'):
        convert(f'icc-grey.{end}', usual + OPAQUE + GREY + '-profile grey.icc')
    if end in ('jpg', 'tif', 'psd'):
        convert(f'cmyk.{end}', usual + OPAQUE + '-colorspace CMYK')
        convert(f'icc-cmyk.{end}', usual + OPAQUE + '-colorspace CMYK -profile cmyk.icc')
    if end in ('png', 'tif', 'psd'):
        convert(f'deep.{end}', DEEP)
        convert(f'icc-deep.{end}', DEEP + '-profile linear.icc')
        convert(f'grey-alpha.{end}', GREY)
PALETTE = OPAQUE + '-colors 16 -type Palette '
for name, options in {
    'interlaced.png': '-interlace PNG', 'interlaced-grey2.png': OPAQUE + GREY + '-depth 2 -interlace PNG',
    'icc-palette.png': PALETTE + '-profile p3.icc',
    'progressive.jpg': OPAQUE + '-interlace JPEG', 'subsampled.jpg': OPAQUE + '-sampling-factor 2x2',
    'lossy.webp': '-channel RGB -fx "0.3*u.p{0,0}+0.02*u+0.2" +channel -quality 100',
    'lzw.tif': '-compress LZW', 'zip.tif': '-compress Zip', 'jpeg.tif': OPAQUE + '-compress JPEG',
    'premultiplied.tif': '-define tiff:alpha=associated', 'palette.tif': PALETTE,
    'bilevel.tif': OPAQUE + '-monochrome -compress Group4', 'planar.tif': '-interlace Plane',
    'float.tif': '-define quantum:format=floating-point -depth 32 -compress Zip -define tiff:predictor=1',
    'tiled.tif': '-define tiff:tile-geometry=16x16', 'big-endian.tif': '-define tiff:endian=msb -depth 16',
    'runs.psd': '-compress RLE', 'opaque.psd': OPAQUE,
    'plain.tga': '', 'opaque.tga': OPAQUE, 'runs.tga': '-compress RLE', 'grey.tga': OPAQUE + GREY + '-type Grayscale',
    'palette.tga': PALETTE, 'five-bits.tga': OPAQUE + '-depth 5', 'plain.bmp': '', 'plain.gif': '',
}.items():
    convert(name, options)

# ImageMagick writes CMYK as YCCK. With Adobe's transform flag cleared, the same channels are plain CMYK.
jpeg = bytearray(read('cmyk.jpg'))
jpeg[jpeg.find(b'Adobe') + 11] = 0
write('files/cmyk-untransformed.jpg', jpeg)

for number, name in enumerate('TopLeft TopRight BottomRight BottomLeft LeftTop RightTop RightBottom LeftBottom'.split(), 1):
    convert(f'turned{number}.tif', '-orient ' + name)
    order = '>' if number % 2 else '<'
    exif = (b'MM' if number % 2 else b'II') + struct.pack(order + 'HIHHHIHHI', 42, 8, 1, 274, 3, 1, number, 0, 0)
    jpeg, plain, webp = read('plain.jpg'), read('plain.png'), read('plain.webp')
    write(f'files/turned{number}.jpg', jpeg[:20] + b'\xff\xe1' + struct.pack('>H', len(exif) + 8) + b'Exif\0\0' + exif + jpeg[20:])
    write(f'files/turned{number}.png', plain[:33] + chunk(b'eXIf', exif) + plain[33:])
    body = (b'WEBPVP8X\12\0\0\0\x18\0\0\0' + (W - 1).to_bytes(3, 'little') + (H - 1).to_bytes(3, 'little')
            + webp[webp.find(b'VP8L'):] + b'EXIF' + struct.pack('<I', len(exif)) + exif)
    write(f'files/turned{number}.webp', b'RIFF' + struct.pack('<I', len(body)) + body)

with zipfile.ZipFile(archive, 'w', zipfile.ZIP_DEFLATED) as out:
    for name in sorted(os.listdir('files')):
        # ImageMagick 6 reads no EXIF from these two, and takes the merged image of its own PSD to be blended with white.
        source = name[:7] + '.tif' if name.startswith('turned') and name.endswith(('png', 'webp')) else name
        layer = 1 if name.endswith('psd') else 0
        to_srgb = '-profile srgb.icc' if name.startswith('icc') else '-colorspace sRGB'
        subprocess.run(f'convert "files/{source}[{layer}]" -auto-orient {to_srgb} -strip -depth 8 PNG32:shown/{name}.png',
                       shell=True, check=True)
        out.write('files/' + name)
        out.write(f'shown/{name}.png')

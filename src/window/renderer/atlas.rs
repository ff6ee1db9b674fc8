//! Keeps rasterised images and glyphs on a few large textures, so that a frame is a few batches.

use etagere::{AtlasAllocator, size2};
use ggez::glam::{UVec2, Vec2};
use ggez::graphics::{GraphicsContext, Image, ImageFormat};
use rustc_hash::FxHashMap;

const PAGE_SIDE: u32 = 2048;

/// Past this many pixels all is dropped, and what is still drawn is rasterised again.
const MOST_PIXELS: u32 = 12 * PAGE_SIDE * PAGE_SIDE;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Key {
    White,
    /// egui's texture, in this version.
    Interface(u64),
    /// `part` has the bits of its corner and its size.
    Picture {
        id: u64,
        part: [u32; 4],
        is_sharp: bool,
        size: UVec2,
    },
    Glyph {
        face: u64,
        glyph: u16,
        quarter_pixels: u32,
        subpixel: u8,
    },
}

/// Where a raster is.
#[derive(Clone, Copy)]
pub struct Slot {
    pub page: usize,
    pub uv: (Vec2, Vec2),
    pub size: Vec2,
    /// From a glyph's origin to its top left corner.
    pub offset: Vec2,
}

#[derive(Default)]
pub struct Atlas {
    pages: Vec<(Image, AtlasAllocator)>,
    slots: FxHashMap<Key, Slot>,
    /// The page that egui's texture has to itself.
    interface: Option<usize>,
}

impl Atlas {
    pub fn get(&self, key: Key) -> Option<Slot> {
        self.slots.get(&key).copied()
    }

    pub fn page(&self, number: usize) -> Image {
        self.pages[number].0.clone()
    }

    pub fn is_full(&self) -> bool {
        self.pages.iter().map(|(image, _)| image.width() * image.height()).sum::<u32>()
            > MOST_PIXELS
    }

    /// `pixels` is sRGB with premultiplied alpha.
    pub fn insert(
        &mut self,
        gfx: &GraphicsContext,
        key: Key,
        size: UVec2,
        offset: Vec2,
        pixels: &[u8],
    ) -> Slot {
        // The edge pixels are repeated all round, so that filtering never reads a neighbour.
        let padded = size + 2;
        let mut texels = Vec::with_capacity(padded.element_product() as usize * 4);
        for y in 0..padded.y {
            for x in 0..padded.x {
                let from = UVec2::new(x, y).clamp(UVec2::ONE, size) - 1;
                texels.extend_from_slice(&pixels[(from.y * size.x + from.x) as usize * 4..][..4]);
            }
        }

        let (page, corner) = self.allocate(gfx, padded);
        let image = &self.pages[page].0;
        gfx.wgpu().queue.write_texture(
            wgpu::TexelCopyTextureInfo {
                origin: wgpu::Origin3d { x: corner.x, y: corner.y, z: 0 },
                ..image.wgpu().texture().as_image_copy()
            },
            &texels,
            wgpu::TexelCopyBufferLayout {
                offset: 0,
                bytes_per_row: Some(padded.x * 4),
                rows_per_image: None,
            },
            wgpu::Extent3d { width: padded.x, height: padded.y, depth_or_array_layers: 1 },
        );

        let page_size = UVec2::new(image.width(), image.height()).as_vec2();
        let uv = ((corner + 1).as_vec2() / page_size, (corner + 1 + size).as_vec2() / page_size);
        let slot = Slot { page, uv, size: size.as_vec2(), offset };
        self.slots.insert(key, slot);
        slot
    }

    /// The last version goes.
    pub fn replace_interface(
        &mut self,
        gfx: &GraphicsContext,
        key: Key,
        size: UVec2,
        pixels: &[u8],
    ) -> Slot {
        let image = Image::from_pixels(gfx, pixels, ImageFormat::Rgba8Unorm, size.x, size.y);
        let (page, no_room) =
            (*self.interface.get_or_insert(self.pages.len()), AtlasAllocator::new(size2(1, 1)));
        self.pages.splice(page..self.pages.len().min(page + 1), [(image, no_room)]);
        self.slots.retain(|key, _| !matches!(key, Key::Interface(_)));
        *self.slots.entry(key).or_insert(Slot {
            page,
            uv: (Vec2::ZERO, Vec2::ONE),
            size: size.as_vec2(),
            offset: Vec2::ZERO,
        })
    }

    fn allocate(&mut self, gfx: &GraphicsContext, size: UVec2) -> (usize, UVec2) {
        loop {
            for (number, (_, space)) in self.pages.iter_mut().enumerate() {
                if let Some(found) = space.allocate(size2(size.x as i32, size.y as i32)) {
                    return (
                        number,
                        UVec2::new(found.rectangle.min.x as u32, found.rectangle.min.y as u32),
                    );
                }
            }
            // The allocator rounds heights up, so a page for one huge image needs some room.
            let page = (size + 128).max(UVec2::splat(PAGE_SIDE));
            let blank = vec![0; page.element_product() as usize * 4];
            let image = Image::from_pixels(gfx, &blank, ImageFormat::Rgba8Unorm, page.x, page.y);
            self.pages.push((image, AtlasAllocator::new(size2(page.x as i32, page.y as i32))));
        }
    }
}

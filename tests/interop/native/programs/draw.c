#include "atlas.h"

#include <SDL_image.h>

static const AtlasFrame* find(const char* kind, const char* name, int step) {
    if (strcmp(kind, "step") == 0) {
        return &atlas_frames[atlas_steps[atlas_animations[ATLAS_ANIMATION_WALK].first_step + step]
                                 .frame];
    }
    for (int index = 0; index < ATLAS_FRAME_COUNT; ++index) {
        if (strcmp(atlas_frames[index].name, name) == 0) {
            return &atlas_frames[index];
        }
    }
    exit(1);
}

static void draw(SDL_Renderer* renderer, const AtlasFrame* frame, int x, int y) {
    SDL_Texture* page = IMG_LoadTexture(renderer, atlas_pages[frame->page].image);
    const int w = frame->rotated ? frame->h : frame->w;
    const int h = frame->rotated ? frame->w : frame->h;
    const SDL_Rect from = {frame->x, frame->y, w, h};
    const SDL_Rect to = {x + frame->ox, y + frame->oy + (frame->rotated ? frame->h : 0), w, h};
    const SDL_Point corner = {0, 0};
    SDL_RenderCopyEx(renderer, page, &from, &to, frame->rotated ? -90 : 0, &corner, SDL_FLIP_NONE);
    SDL_DestroyTexture(page);
}

int main(void) {
    FILE* places = fopen("places", "r");
    int size = 0;
    if (fscanf(places, "%d", &size) != 1) {
        return 1;
    }
    SDL_Surface* picture =
        SDL_CreateRGBSurfaceWithFormat(0, size, size, 32, SDL_PIXELFORMAT_RGBA32);
    SDL_Renderer* renderer = SDL_CreateSoftwareRenderer(picture);
    SDL_SetRenderDrawColor(renderer, 0, 0, 0, 255);
    SDL_RenderClear(renderer);
    char kind[16];
    char name[256];
    for (int x, y, step;
         fscanf(places, "%15s %d %d %d %*d %255[^\n]", kind, &x, &y, &step, name) == 5;) {
        draw(renderer, find(kind, name, step), x, y);
    }
    SDL_RenderPresent(renderer);
    return IMG_SavePNG(picture, "drawn.png");
}

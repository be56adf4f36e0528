local atlas = require("atlas")

local function drawFrame(frame, x, y)
  local page = atlas.pages[frame.page]
  local image = love.graphics.newImage(page.image)
  image:setFilter("nearest")
  if frame.rotated then
    local quad = love.graphics.newQuad(frame.x, frame.y, frame.h, frame.w, page.w, page.h)
    love.graphics.draw(image, quad, x + frame.ox, y + frame.oy + frame.h, -math.pi / 2)
  else
    local quad = love.graphics.newQuad(frame.x, frame.y, frame.w, frame.h, page.w, page.h)
    love.graphics.draw(image, quad, x + frame.ox, y + frame.oy)
  end
end

function love.load()
  local lines = love.filesystem.lines("places")
  local size = tonumber(lines())
  local canvas = love.graphics.newCanvas(size, size)
  canvas:renderTo(function()
    love.graphics.clear(0, 0, 0, 1)
    for line in lines do
      local kind, x, y, step, name = line:match("^(%a+)\t(%d+)\t(%d+)\t(%d+)\t%d+\t(.*)$")
      drawFrame(atlas.frames[kind == "step" and atlas.animations[name].frames[step + 1] or name], x, y)
    end
  end)
  local file = assert(io.open("drawn.png", "wb"))
  file:write(canvas:newImageData():encode("png"):getString())
  file:close()
  love.event.quit()
end

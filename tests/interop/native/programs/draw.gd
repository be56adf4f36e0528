extends SceneTree


class Places extends Node2D:
	# What is drawn must stay loaded until the picture is taken.
	var kept = []

	func _draw():
		var file = File.new()
		file.open("res://places", File.READ)
		for line in file.get_as_text().split("\n", false):
			var words = line.split("\t")
			if words.size() > 1:
				draw_place(words[0], Vector2(int(words[1]), int(words[2])), int(words[3]), int(words[4]), words[5])

	func draw_place(kind, at, a, b, name):
		if kind == "panel":
			kept.append(load("res://atlas/" + name + ".stylebox.tres"))
			draw_style_box(kept.back(), Rect2(at, Vector2(a, b)))
			return
		if kind == "step":
			kept.append(load("res://atlas/atlas.frames.tres").get_frame(name, a))
		else:
			kept.append(load("res://atlas/" + name + ".tres"))
		draw_texture(kept.back(), at)


func _init():
	root.add_child(Places.new())
	for _frame in range(3):
		yield(self, "idle_frame")
	var image = root.get_texture().get_data()
	image.flip_y()
	image.save_png("res://drawn.png")
	quit()

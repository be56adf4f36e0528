// A window around WebKit, run by gjs. WebKit's own test browser zooms only in steps of 20%.
// usage: gjs -m webkit_window.js ZOOM...
import Gtk from "gi://Gtk?version=3.0";
import WebKit from "gi://WebKit2?version=4.1";
import { programArgs } from "system";

const zooms = programArgs.map(Number);

Gtk.init(null);
const context = WebKit.WebContext.new_ephemeral();
const view = new WebKit.WebView({ web_context: context, is_controlled_by_automation: true });
context.set_automation_allowed(true);
context.connect("automation-started", (_, session) => {
    const application = WebKit.ApplicationInfo.new();
    application.set_name("webkit_window");
    session.set_application_info(application);
    session.connect("create-web-view", () => view);
});
view.connect("close", () => Gtk.main_quit());

const keys = new Gtk.AccelGroup();
const steps = {
    minus: () => Math.max(...zooms.filter((zoom) => zoom < view.zoom_level - 0.001)),
    plus: () => zooms.find((zoom) => zoom > view.zoom_level + 0.001),
    0: () => 1,
};
for (const [key, next] of Object.entries(steps)) {
    keys.connect(...Gtk.accelerator_parse(`<Control>${key}`), 0, () => Boolean((view.zoom_level = next())));
}

const frame = new Gtk.Window({ child: view });
frame.add_accel_group(keys);
frame.show_all();
Gtk.main();

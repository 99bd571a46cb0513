// The plain JavaScript page that the benchmarks compare against: a grid of
// 100 cells, or with ?view=pattern, a canvas loop. With a preset as
// well, the loop plays the digits game, the way most people would first write it.
{
  const params = new URLSearchParams(location.search);
  const count = Number(params.get("to") ?? 100);

  if (params.has("view") && params.has("preset")) {
    const toggle = Object.assign(document.createElement("button"), { textContent: "Fizz" });
    const canvas = Object.assign(document.createElement("canvas"), { width: 1000, height: Math.ceil(count / 1000) });
    let fizzIsOn = false;
    const draw = () => {
      fizzIsOn = !fizzIsOn;
      const image = new ImageData(canvas.width, canvas.height);
      const pixels = new Uint32Array(image.data.buffer);
      const colours = [0, 0xff009fe6, 0xffe9b456, 0xffb27200];
      for (let n = 1; n <= count; n++) {
        const fizz = fizzIsOn && (n % 5 === 0 || String(n).includes("5"));
        const buzz = n % 3 === 0 || String(n).includes("3");
        pixels[n - 1] = colours[(fizz ? 1 : 0) + (buzz ? 2 : 0)];
      }
      canvas.getContext("2d")?.putImageData(image, 0, 0);
      canvas.ariaLabel = fizzIsOn ? "Fizz and Buzz" : "Buzz";
    };
    toggle.onclick = draw;
    draw();
    document.body.append(toggle, canvas);
  } else if (params.has("view")) {
    const slider = Object.assign(document.createElement("input"), {
      type: "range",
      max: "2000",
      ariaLabel: "Columns slider",
    });
    const canvas = document.createElement("canvas");
    slider.oninput = () => {
      canvas.width = Number(slider.value);
      canvas.height = Math.ceil(count / canvas.width);
      const image = new ImageData(canvas.width, canvas.height);
      const pixels = new Uint32Array(image.data.buffer);
      const colours = [0, 0xff009fe6, 0xffe9b456, 0xffb27200];
      for (let n = 1; n <= count; n++) pixels[n - 1] = colours[(n % 3 ? 0 : 1) + (n % 5 ? 0 : 2)];
      canvas.getContext("2d")?.putImageData(image, 0, 0);
    };
    document.body.append(slider, canvas);
  } else {
    const grid = document.createElement("main");
    for (let n = 1; n <= count; n++) {
      const word = (n % 3 === 0 ? "Fizz" : "") + (n % 5 === 0 ? "Buzz" : "");
      grid.append(Object.assign(document.createElement("div"), { className: word, textContent: `${n}\n${word}` }));
    }
    document.body.append(grid);
  }
  document.documentElement.dataset.ready = "";
}

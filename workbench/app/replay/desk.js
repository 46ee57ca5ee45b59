export default function ({ data, parentElement, setStateValue }) {
  const viewer = parentElement.querySelector(".viewer")?.viewer ?? new Viewer(data);
  if (!viewer.box.parentNode) parentElement.append(viewer.box);
  viewer.update(data, setStateValue);
}

import uPlot from 'uplot';
import styles from './chart.module.css';
import 'uplot/dist/uPlot.min.css';

/** The page's colours and type, for a chart in `box`. */
export function chartStyle(
  box: HTMLElement,
): Record<'quiet' | 'accent', string> & Record<'axis' | 'gridAxis', uPlot.Axis> {
  const style = getComputedStyle(box);
  const [quiet, rule, accent] = ['--quiet', '--rule', '--accent-text'].map((name) => style.getPropertyValue(name));
  const axis = { stroke: quiet, font: `12px ${style.fontFamily}`, ticks: { show: false }, grid: { show: false } };
  return { quiet, accent, axis, gridAxis: { ...axis, grid: { stroke: rule, width: 1 } } };
}

/** A series' text in the legend. Until the pointer picks a point, it is the last one's. */
export function legendOf(texts: readonly string[]): uPlot.Series['value'] {
  return (_, __, ___, at) => texts[at ?? texts.length - 1];
}

/** Draws a chart that keeps to the width of `box`. Returns its undoing. */
export function mountChart(
  box: HTMLElement,
  options: Omit<uPlot.Options, 'width'>,
  data: uPlot.AlignedData,
): () => void {
  const plot = new uPlot(
    { ...options, class: styles.chart, width: box.clientWidth, cursor: { y: false, drag: { x: false } } },
    data,
    box,
  );
  const observer = new ResizeObserver(() => plot.setSize({ width: box.clientWidth, height: options.height }));
  observer.observe(box);
  return () => {
    observer.disconnect();
    plot.destroy();
  };
}

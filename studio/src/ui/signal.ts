export class Signal<Arguments extends unknown[] = []> {
  private readonly listeners: ((...values: Arguments) => unknown)[] = [];

  listen(listener: (...values: Arguments) => unknown) {
    this.listeners.push(listener);
  }

  emit(...values: Arguments) {
    for (const listener of this.listeners) listener(...values);
  }
}

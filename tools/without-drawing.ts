/** Run in a page, it stubs out WebGL's drawing, which without a GPU is done in software, and marks each picture. */
export function withoutDrawing(): void {
  const nothing = (): void => undefined;
  const gl = WebGLRenderingContext.prototype;
  const getExtension: (name: string) => object = gl.getExtension;
  Object.assign(gl, {
    drawArrays: nothing,
    drawElements: nothing,
    clear: () => performance.mark('picture'),
    getExtension(this: WebGLRenderingContext, name: string): unknown {
      const extension = getExtension.call(this, name);
      return name === 'ANGLE_instanced_arrays'
        ? Object.assign(extension, { drawArraysInstancedANGLE: nothing, drawElementsInstancedANGLE: nothing })
        : extension;
    },
  });
}

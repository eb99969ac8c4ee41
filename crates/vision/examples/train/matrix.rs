//! Products of matrices.

/// A view of values as rows and columns.
#[derive(Clone, Copy)]
pub(crate) struct Matrix<'a> {
    values: &'a [f32],
    shape: [usize; 2],
    strides: [usize; 2],
}

impl<'a> Matrix<'a> {
    /// The values run row by row.
    pub(crate) fn new(values: &'a [f32], columns: usize) -> Self {
        Self {
            values,
            shape: [values.len() / columns, columns],
            strides: [columns, 1],
        }
    }

    pub(crate) fn transposed(mut self) -> Self {
        self.shape.reverse();
        self.strides.reverse();
        self
    }

    pub(crate) fn times(self, other: Self) -> Vec<f32> {
        let mut product = vec![0.0; self.shape[0] * other.shape[1]];
        self.times_into(other, &mut product);
        product
    }

    #[expect(unsafe_code, reason = "a tuned product trains several times as fast")]
    pub(crate) fn times_into(self, other: Self, product: &mut [f32]) {
        let ([rows, inner], columns) = (self.shape, other.shape[1]);
        assert_eq!((inner, rows * columns), (other.shape[0], product.len()));
        let [a, b] = [self, other].map(|matrix| matrix.strides.map(usize::cast_signed));
        // SAFETY: a matrix's shape and strides never reach past its values, and the product's
        // length was just checked.
        unsafe {
            matrixmultiply::sgemm(
                rows,
                inner,
                columns,
                1.0,
                self.values.as_ptr(),
                a[0],
                a[1],
                other.values.as_ptr(),
                b[0],
                b[1],
                0.0,
                product.as_mut_ptr(),
                columns.cast_signed(),
                1,
            );
        }
    }
}
